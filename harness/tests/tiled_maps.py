"""Writes small maps in Tiled's XML form."""

import base64
import gzip
import struct
import zlib
from xml.sax.saxutils import quoteattr

MIRRORED, FLIPPED, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
# With the time in its header, two workers would give one test different names.
COMPRESSIONS = {"": bytes, "zlib": zlib.compress, "gzip": lambda data: gzip.compress(data, mtime=0)}


def element(tag, *children, **attributes):
    given = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{tag}{given}>{''.join(children)}</{tag}>\n"


def properties(values):
    """A value is text, or a pair of a type and text."""
    pairs = {name: v if isinstance(v, tuple) else ("string", v) for name, v in values.items()}
    items = [element("property", name=name, type=t, value=v) for name, (t, v) in pairs.items()]
    return element("properties", "\n", *items) if items else ""


def tile(number, class_name="", **values):
    return element("tile", properties(values), id=number, type=class_name)


def tileset(*tiles, first=1, image="tiles.png", size=32, count=40, columns=8, **more):
    picture = element("image", source=image) if image else ""
    shape = {"tilewidth": size, "tileheight": size, "tilecount": count, "columns": columns}
    return element("tileset", "\n", picture, *tiles, firstgid=first, **shape, **more)


def layer(rows, *children, compression=None, **more):
    """`rows` has global ids."""
    if compression is None:
        text = ",\n".join(",".join(map(str, row)) for row in rows)
        data = element("data", "\n", text, encoding="csv")
    else:
        packed = b"".join(struct.pack(f"<{len(row)}I", *row) for row in rows)
        text = base64.b64encode(COMPRESSIONS[compression](packed)).decode()
        data = element("data", "\n ", text, "\n", encoding="base64", compression=compression)
    return element("layer", "\n", *children, data, width=len(rows[0]), height=len(rows), **more)


def thing(class_name, x, y, values=(), **more):
    return element("object", properties(dict(values)), type=class_name, x=x, y=y, **more)


def objects(*things, **more):
    return element("objectgroup", "\n", *things, **more)


def tmx(columns, rows, *children, size=32, **more):
    shape = {"width": columns, "height": rows, "tilewidth": size, "tileheight": size}
    body = element("map", "\n", *children, **{"orientation": "orthogonal", **shape, **more})
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + body
