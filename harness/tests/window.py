"""The window program on an X server of its own, worked as a player would."""

import ctypes
import os
import re
import subprocess
import time
from itertools import pairwise

import numpy as np
from PIL import ImageGrab
from support import SANITIZER_REPORTS

PATIENCE_SECONDS = 120

CLIENT_MESSAGE = 33
MAP_NOTIFY = 19
SUBSTRUCTURE_NOTIFY = 1 << 19


class XEvent(ctypes.Structure):
    """Xlib's event, as a client message."""

    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    )


def wait_for(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def spans(replay):
    """The input lines that are on the disk so far, as (ticks, inputs)."""
    text = replay.read_text(encoding="utf-8") if replay.exists() else ""
    lines = re.findall(r"^(\d+) (.*)\n", text, re.MULTILINE)
    return [(int(ticks), set(inputs.split()) - {"-"}) for ticks, inputs in lines]


def ticks_in(replay, button=None):
    return sum(ticks for ticks, inputs in spans(replay) if button is None or button in inputs)


def presses_in(replay):
    """Each rising edge, in order."""
    held = [set(), *(inputs for _, inputs in spans(replay))]
    return [button for old, new in pairwise(held) for button in new - old]


class Display:
    """An Xvfb with no window manager. A game's window shrinks to fit a small one."""

    def __init__(self, width, height, *flags):
        reader, writer = os.pipe()
        screen = ["-screen", "0", f"{width}x{height}x24", *flags]
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-noreset", "-nolisten", "tcp", *screen],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as announced:
            number = announced.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"

        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.connection = ctypes.c_void_p(self.xlib.XOpenDisplay(self.name.encode()))
        assert self.connection, "Xvfb does not answer"
        root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.connection))
        self.xlib.XSelectInput(self.connection, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY))
        self.xlib.XSync(self.connection, 0)

    def close(self):
        self.xlib.XCloseDisplay(self.connection)
        self.server.terminate()
        self.server.wait()

    def run(self, *command):
        environment = {**os.environ, "DISPLAY": self.name}
        subprocess.run(list(map(str, command)), env=environment, check=True, timeout=120)

    def newly_shown_window(self):
        """The next window that has been shown, or None."""
        event = XEvent()
        self.xlib.XSync(self.connection, 0)
        if self.xlib.XCheckTypedEvent(self.connection, MAP_NOTIFY, ctypes.byref(event)):
            return event.message_type  # where a map event has its window
        return None

    def ask_to_close(self, window):
        """What a window manager sends for a click on the close box."""
        event = XEvent(type=CLIENT_MESSAGE, window=window, format=32)
        event.message_type = self.xlib.XInternAtom(self.connection, b"WM_PROTOCOLS", 0)
        event.data[0] = self.xlib.XInternAtom(self.connection, b"WM_DELETE_WINDOW", 0)
        self.xlib.XSendEvent(
            self.connection, ctypes.c_ulong(window), 0, ctypes.c_long(0), ctypes.byref(event)
        )
        self.xlib.XSync(self.connection, 0)

    def window_property(self, window, name):
        """Bytes, or for a property of numbers a list."""
        kind, count, left = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_ulong()
        bits, data = ctypes.c_int(), ctypes.c_void_p()
        atom = self.xlib.XInternAtom(self.connection, name.encode(), 0)
        asked = map(ctypes.c_long, (window, atom, 0, 1 << 20, 0, 0))
        given = map(ctypes.byref, (kind, bits, count, left, data))
        self.xlib.XGetWindowProperty(self.connection, *asked, *given)
        assert data, f"the window has no {name}"
        item = ctypes.c_ulong if bits.value == 32 else ctypes.c_char
        return ctypes.cast(data, ctypes.POINTER(item))[: count.value]

    def picture(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.name).convert("RGB"))


class Program:
    """One run of the program, whose window is `window` once it has been waited for."""

    def __init__(self, command, display, **options):
        self.display = display
        self.window = None
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", **options
        )

    def wait_for(self, condition, what):
        def holds():
            value = condition()
            assert value or self.process.poll() is None, f"it ended early: {self.finish()}"
            return value

        return wait_for(holds, what)

    def wait_for_window(self):
        self.window = self.wait_for(self.display.newly_shown_window, "a window")
        self.xdotool("windowfocus", "--sync", self.window)
        return self

    def xdotool(self, *arguments):
        self.display.run("xdotool", *arguments)

    def wait_for_ticks(self, replay, ticks, button=None):
        self.wait_for(lambda: ticks_in(replay, button) >= ticks, f"{ticks} ticks in {replay}")

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)

    def finish(self):
        """Waits for the end, and returns the status and standard error."""
        self.output, errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert not any(mark in errors for mark in SANITIZER_REPORTS), errors
        return self.process.returncode, errors

    def quit(self):
        self.xdotool("key", "Escape")
        return self.finish()


class Desk:
    """Starts the program with a user's folder of its own, and clears up afterward."""

    def __init__(self, executable, folder):
        self.executable = executable
        self.folder = folder
        self.user = folder / "data/reprise"
        self.display = None
        self.programs = []

    def add_display(self, width=400, height=300, flags=()):
        self.display = Display(width, height, *flags)
        return self.display

    def start(self, *arguments, variables=None, **options):
        ours = ("SDL_", "DISPLAY", "WAYLAND_", "XDG_", "XMODIFIERS")
        environment = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        environment |= {
            "XDG_DATA_HOME": str(self.user.parent),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0x0000/0x0000",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            **({"DISPLAY": self.display.name} if self.display else {}),
            **(variables or {}),
        }
        command = [self.executable, *map(str, arguments)]
        program = Program(command, self.display, env=environment, cwd=self.folder, **options)
        self.programs.append(program)
        return program

    def run(self, *arguments, **options):
        return self.start(*arguments, **options).finish()

    def open(self, *arguments, **options):
        if self.display is None:
            self.add_display()
        return self.start(*arguments, **options).wait_for_window()

    def close(self):
        for program in self.programs:
            if program.process.poll() is None:
                program.process.kill()
                program.process.communicate()
        if self.display is not None:
            self.display.close()
