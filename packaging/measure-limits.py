#!/usr/bin/env python3
"""Times `orrery check` under a 512 MB heap on generated files that are too large, or lie about their size.

Each case is a project of its own, beside a library with one known fault. That fault must be
reported too, which shows that the rest of the project opened. Arguments pick cases by name.
"""
import json
import os
import re
import struct
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
import zlib
from pathlib import Path

ORRERY = Path(__file__).resolve().parent.parent / "orrery"
MB = 1 << 20
PATIENCE = int(os.environ.get("PATIENCE", 20))
LIMIT, BAD, SYNTAX = "over-limit", "bad-asset", "xml-syntax"


def save(body):
    return '<save><entities><entity type="1" id="1">' + body + "</entity></entities></save>"


def each(pattern, count):
    return "".join(pattern.format(i) for i in range(count))


def sparse(size):
    def write(path):
        with open(path, "wb") as file:
            file.truncate(size)
    return write


def packed(entry, megabytes, claimed=None):
    def write(path):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            with archive.open(entry, "w") as out:
                for _ in range(megabytes):
                    out.write(bytes(MB))
            if claimed:
                archive.filelist[0].file_size = claimed
    return write


def png(side, megabytes=0):
    """The pixels unpack to as many megabytes, whatever the header says."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    packer = zlib.compressobj(9)
    first, later = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", first + later * megabytes + packer.flush())
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def dds(side):
    return b"DDS " + struct.pack("<4I", 124, 0, side, side) + bytes(60) + b"\4\0\0\0DXT1" + bytes(999)


def pcx(side):
    return b"\n\5\1\10" + struct.pack("<4H", 0, 0, side - 1, side - 1) + bytes(53) + struct.pack("<BH", 3, side) + bytes(999)


def hdr(side):
    return b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n" % (side, side) + bytes(999)


def gif(side):
    return b"GIF89a" + struct.pack("<HH3B", side, side, 128, 0, 0) + bytes(6) + b",\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


def jpeg(side):
    return b"\xff\xd8\xff\xc0" + struct.pack(">HBHHB", 17, 8, side, side, 3) + b"\1\x11\0\2\x11\0\3\x11\0" + bytes(99)


def tga(side):
    return b"\0\0\x0a" + bytes(9) + struct.pack("<HHBB", side, side, 32, 0) + b"\xff" * 999


def glb(count=3, image=b""):
    data = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0) + image + bytes(-len(image) % 4)
    scene = {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}], "materials": [{}],
        "buffers": [{"byteLength": len(data)}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3"}]}
    if count > 3:
        del scene["accessors"][0]["bufferView"]
    if image:
        scene["bufferViews"].append({"buffer": 0, "byteOffset": 36, "byteLength": len(image)})
        scene["images"] = [{"bufferView": 1, "mimeType": "image/png"}]
        scene["textures"] = [{"source": 0}]
        scene["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]
    text = json.dumps(scene).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I", len(text)) + b"JSON" + text + struct.pack("<I", len(data)) + b"BIN\0" + data
    return b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body


def ply(count):
    return f"ply\nformat ascii 1.0\nelement vertex {count}\n" + (
        "property float x\nproperty float y\nproperty float z\nelement face 1\n"
        "property list uchar int vertex_indices\nend_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n")


def md2(points, frames):
    header = struct.pack("<16i", 8, 4, 4, 52, 0, points, 1, 1, 0, frames, 68, 68, 72, 84, 84, 84)
    frame = struct.pack("<6f", 1, 1, 1, 0, 0, 0) + bytes(16) + b"\0\0\0\0\1\0\0\0\0\0\1\0"
    return b"IDP2" + header + bytes(4) + struct.pack("<6H", 0, 1, 2, 0, 0, 0) + frame * frames + bytes(4)


def collada(count, prologue="", name="a"):
    return f"""{prologue}<COLLADA version="1.4.1"><library_geometries><geometry id="g" name="{name}"><mesh>
<source id="p"><float_array id="f" count="{count}">0 0 0 1 0 0 0 1 0</float_array><technique_common>
<accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
</technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
</library_geometries><library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""


LAUGHS = '<!DOCTYPE a [<!ENTITY e0 "ha">' + "".join(
    f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10)) + "]>"
SAVE, PLAIN = "a.save.xml", "a.xml"

# A name, the code expected (None if the file is to open), the file, and its content or writer.
CASES = [
    ("nothing wrong", None, SAVE, lambda: save("")),
    ("file of 600 MB", LIMIT, SAVE, lambda: sparse(600 * MB)),
    ("file of 400 MB", LIMIT, SAVE, lambda: sparse(400 * MB)),
    ("tiny elements, 50 MB", LIMIT, PLAIN, lambda: "<r>" + "<a/>" * (50 * MB // 4) + "</r>"),
    ("tiny elements, 20 MB", LIMIT, PLAIN, lambda: "<r>" + "<a/>" * (20 * MB // 4) + "</r>"),
    ("tiny elements that just fit", None, PLAIN, lambda: "<r>" + "<a/>" * 2_400_000 + "</r>"),
    ("tiny entities that just fit", "missing-id", SAVE, lambda: "<save>" + "<entity/>" * 315_000 + "</save>"),
    ("save of 100,000 entities", None, SAVE, lambda: "<save>" + each('<entity type="1" class="Entity" id="{0}">\n'
        "<name>Cube {0}</name><position>{0} 0 0</position><rotation>0 {0} 0</rotation><scale>1 1 1</scale></entity>", 100_000) + "</save>"),
    ("tiny entities, 20 MB", LIMIT, SAVE, lambda: "<save>" + "<entity/>" * (20 * MB // 9) + "</save>"),
    ("tiny elements, UTF-16", LIMIT, PLAIN, lambda: ("<r>" + "<я/>" * (6 * MB) + "</r>").encode("utf-16")),
    ("tiny elements, unclosed", LIMIT, PLAIN, lambda: "</r>" + "<a>" * (15 * MB)),
    ("tiny attributes, 50 MB", LIMIT, PLAIN, lambda: "<r" + " a=1" * (50 * MB // 4) + "/>"),
    ("attribute of 200 MB", LIMIT, SAVE, lambda: save('<a b="' + "x" * 200 * MB + '"/>')),
    ("attribute of 40 MB", None, SAVE, lambda: save('<a b="' + "x" * 40 * MB + '"/>')),
    ("text of 40 MB", None, SAVE, lambda: save("<a>" + "x" * 40 * MB + "</a>")),
    ("text of 40 MB, UTF-16", None, SAVE, lambda: save("<a>" + "я" * 20 * MB + "</a>").encode("utf-16")),
    ("text of 10 MB of &", "loose-xml", SAVE, lambda: save("<a>" + "&" * 10 * MB + "</a>")),
    ("attributes, 90,000", LIMIT, SAVE, lambda: save("<a" + each(' a{}="1"', 90_000) + "/>")),
    ("attributes on an entity", None, SAVE, lambda: '<save><entity type="1" id="1"' + each(' A{}="1"', 9_990) + "/></save>"),
    ("attributes in plain XML", None, PLAIN, lambda: "<r><a" + each(' a{}="1"', 9_990) + "/></r>"),
    ("attributes in a schema", None, "a.schema.xml", lambda: '<schema><class name="A"' + each(' a{}="1"', 9_990) + "/></schema>"),
    ("members, 50,000", None, SAVE, lambda: save(each("<a{0}>1</a{0}>", 50_000))),
    ("members in plain XML", None, PLAIN, lambda: "<r>" + each("<a{0}>1</a{0}>", 50_000) + "</r>"),
    ("members repeated", None, SAVE, lambda: save("<a>1</a>" * 100_000)),
    ("components, 20,000", None, SAVE, lambda: save("<components>" + each('<component class="C{}"/>', 20_000) + "</components>")),
    ("nested 100,000 deep", LIMIT, SAVE, lambda: save("<a>" * 100_000 + "</a>" * 100_000)),
    ("nested 998 deep", None, SAVE, lambda: "<save>" + each('<entity type="1" id="{}"><entities>', 498) + "</entities></entity>" * 498 + "</save>"),
    ("comments before roots", "loose-xml", PLAIN, lambda: "<!---->" * 100_000 + "<a/>" * 100_000),
    ("number of a million digits", "bad-value", SAVE, lambda: save("<a>" + "9" * MB + "</a><position>" + "9" * MB + "</position>")),
    ("sequence of commas", "bad-sequence", "a.ent", lambda: '<group><entity name="a" type="Entity"><property name="s" type="sequence">' + "," * MB + "</property></entity></group>"),
    ("wrapped blanks", None, "a.schema.xml", lambda: '<schema><class name="A" doc="a' + " " * MB + 'b\nc"/></schema>'),
    ("conflict of blanks", "merge-conflict", SAVE, lambda: save("<!-- orrery-conflict text <>: a\nb" + " " * MB + "c -->")),
    ("curly quotes", SYNTAX, SAVE, lambda: save("<a" + " b=“1" * 50_000)),
    ("unbalanced on one line", SYNTAX, SAVE, lambda: " " * MB + "<a>" + "<b/>" * 100_000),
    ("entities in a DTD", "loose-xml", SAVE, lambda: LAUGHS + save("<name>&e10;</name>")),
    ("archive entry of 1 GB", LIMIT, "a.zip/a.png", lambda: packed("a.png", 1024)),
    ("archive entry of 500 MB", LIMIT, "a.zip/a.png", lambda: packed("a.png", 500)),
    ("archive entry of 500 MB, a mesh", LIMIT, "a.zip/a.obj", lambda: packed("a.obj", 500)),
    ("archive entry that lies", BAD, "a.zip/a.png", lambda: packed("a.png", 1024, claimed=999)),
    *[(f"{kind.__name__} of {side} a side", LIMIT, "a." + kind.__name__, lambda kind=kind, side=side: kind(side))
      for kind in (png, dds, pcx, hdr, gif, jpeg, tga) for side in (60_000, 16_384)],
    ("png of 4 a side that unpacks to 2 GB", LIMIT, "a.png", lambda: png(4, 2000)),
    ("texture inside a mesh", LIMIT, "a.glb", lambda: glb(image=png(60_000))),
    ("vertices claimed by glb", BAD, "a.glb", lambda: glb(count=300_000_000)),
    ("vertices claimed by ply", LIMIT, "a.ply", lambda: ply(2_000_000_000)),
    ("vertices claimed by stl", BAD, "a.stl", lambda: bytes(80) + struct.pack("<I", 4_000_000_000) + bytes(50)),
    ("vertices claimed by md2", BAD, "a.md2", lambda: md2(2_000_000_000, 1)),
    ("vertices claimed by x", LIMIT, "a.x", lambda: "xof 0303txt 0032\nMesh a {\n1000000000;\n0;0;0;;\n}"),
    ("vertices claimed by dae", BAD, "a.dae", lambda: collada(2_000_000_000)),
    ("frames in an md2", LIMIT, "a.md2", lambda: md2(3, 30_000)),
    ("entities in a DTD, dae", None, "a.dae", lambda: collada(9, LAUGHS, "&e10;")),
    ("comments left open, irrmesh", BAD, "a.irrmesh", lambda: "<mesh>" + "<!-- " * 200_000 + "</mesh>"),
]


def fill(folder, name, content):
    path = folder / name.split("/")[0]
    if callable(content):
        content(path)
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    member = "image" if re.search("png|dds|pcx|hdr|gif|jpeg|tga", name) else "mesh"
    use = "" if name.endswith((".xml", ".ent")) else f"<{member}>{Path(name).name}</{member}>"
    kind = "Sprite" if member == "image" else "StaticMesh"
    (folder / "z.entity.xml").write_text(
        '<entities><entity type="1" class="Entity"/><entity type="2" extends="99"/>'
        + (f'<entity type="3" class="{kind}">{use}</entity>' if use else "") + "</entities>")
    if "/" in name:
        (folder / "orrery.xml").write_text('<orrery><assets path="a.zip"/></orrery>')


def check(folder):
    settings = {"ORRERY_JAVA_OPTIONS": "-Xmx512m", "XDG_CACHE_HOME": str(folder / ".cache")}
    start = time.monotonic()
    run = subprocess.Popen([ORRERY, "check", folder], env=os.environ | settings, text=True,
                           stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    limit = threading.Timer(PATIENCE, run.kill)
    limit.start()
    output = run.stdout.read()
    usage = os.wait4(run.pid, 0)[2]
    limit.cancel()
    return output, time.monotonic() - start, usage.ru_utime + usage.ru_stime


def main():
    subprocess.run([ORRERY, "--help"], stdout=subprocess.DEVNULL, check=True)
    wrong = 0
    for title, code, name, make in CASES:
        if sys.argv[1:] and not any(word in title for word in sys.argv[1:]):
            continue
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), name, make())
            output, wall, cpu = check(Path(folder))
        refused = LIMIT in output or BAD in output or SYNTAX in output
        right = "unknown-type" in output and (code in output if code else not refused)
        wrong += not right
        print(f"{title:38} {code or 'opens':15} {wall:5.1f} s, {cpu:5.1f} s of CPU", flush=True)
        if not right:
            print("  WRONG:", [line[:200] for line in output.splitlines() if "unknown-type" not in line][:2])
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
