// Fetches the files that the catalogue lists, and shows how far that has come.
import { byId } from "./dom.js";

const transfers = new Set();

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function showProgress() {
  const sum = (key) => [...transfers].reduce((total, transfer) => total + transfer[key], 0);
  if ([...transfers].every((transfer) => transfer.ended)) transfers.clear();
  byId("loading").hidden = transfers.size === 0;
  byId("progress").value = sum("received") / Math.max(sum("size"), 1);
  byId("loading-amount").textContent = `${megabytes(sum("received"))} of ${megabytes(sum("size"))} MB`;
}

async function receive(url, transfer) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const bytes = new Uint8Array(transfer.size);
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (transfer.received + part.value.length > bytes.length) throw new Error("it is too long");
    bytes.set(part.value, transfer.received);
    transfer.received += part.value.length;
    showProgress();
  }
  if (transfer.received < bytes.length) throw new Error("it is cut short");
  return bytes;
}

// The size is the catalogue's, as a server that compresses would give another.
export async function fetchBytes({ url, size }) {
  const transfer = { size, received: 0, ended: false };
  transfers.add(transfer);
  showProgress();
  try {
    return await receive(url, transfer);
  } catch (error) {
    throw new Error(`${url} did not load: ${error.message}. Try again, or reload the page.`);
  } finally {
    transfer.ended = true;
    showProgress();
  }
}

export function loadScript({ url }) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`${url} did not load. Try again, or reload the page.`));
    document.head.append(
      Object.assign(document.createElement("script"), { src: url, onload: resolve, onerror }),
    );
  });
}
