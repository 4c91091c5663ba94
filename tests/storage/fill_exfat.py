#!/usr/bin/python3
"""Copies a folder to a freshly formatted exFAT image, in the ways that computers and cameras do.

mtools has no exFAT, and a mount needs root. Tests have fsck.exfat pass what this writes before they
use it. Entry sets are packed without gaps, and clusters follow each other outside the table.
A word in a name asks for more:

    chained   every other cluster, linked in the table
    half      only the first half counts as written
    system    the system attribute
    locked    the read-only attribute
    vendor    a vendor's entry at the end of the set
"""
import struct
import sys
from pathlib import Path

END = 0xFFFFFFFF
DATE = 0x5A210000


def checksum(data):
    total = 0
    for byte in data:
        total = ((total << 15 | total >> 1) + byte) & 0xFFFF
    return total


class Volume:
    def __init__(self, image):
        self.image = image
        boot = image.read(512)
        table, _, heap, count, self.root = struct.unpack_from("<5I", boot, 80)
        self.table, self.heap = table << boot[108], heap << boot[108]
        self.cluster_bytes = 1 << (boot[108] + boot[109])
        top = self.read(self.root, self.cluster_bytes)
        slots = {top[at]: top[at:at + 32] for at in range(0, 512, 32) if top[at]}
        self.own_slots = b"".join(slots.values())
        self.bitmap_cluster, size = struct.unpack_from("<IQ", slots[0x81], 20)
        self.bitmap = bytearray(self.read(self.bitmap_cluster, size))
        self.capitals = self.expand(self.read(*struct.unpack_from("<IQ", slots[0x82], 20)))
        self.next, self.end = self.root + 1, count + 2

    @staticmethod
    def expand(packed):
        capitals, units = [], (unit for unit, in struct.iter_unpack("<H", packed))
        for unit in units:
            same = next(units, 1) if unit == 0xFFFF else 0
            capitals += range(len(capitals), len(capitals) + same) if same else [unit]
        return capitals

    def seek(self, cluster):
        self.image.seek(self.heap + (cluster - 2) * self.cluster_bytes)

    def read(self, cluster, size):
        self.seek(cluster)
        return self.image.read(size)

    def take(self, size, step):
        clusters = range(self.next, self.next + step * -(-size // self.cluster_bytes), step)
        self.next = clusters.stop
        assert self.next <= self.end, "the image is full"
        for cluster in clusters:
            self.bitmap[(cluster - 2) // 8] |= 1 << (cluster - 2) % 8
        return list(clusters)

    def store(self, clusters, data, is_chained):
        for at, cluster in zip(range(0, len(data), self.cluster_bytes), clusters):
            self.seek(cluster)
            self.image.write(data[at:at + self.cluster_bytes].ljust(self.cluster_bytes, b"\0"))
        for cluster, following in zip(clusters, clusters[1:] + [END]) if is_chained else []:
            self.image.seek(self.table + 4 * cluster)
            self.image.write(struct.pack("<I", following))

    def entry_set(self, name, attributes, flags, first, size):
        text = name.encode("utf-16-le")
        capitals = b"".join(struct.pack("<H", self.capitals[unit])
                            for unit, in struct.iter_unpack("<H", text))
        rest = struct.pack("<BBxBH2xQ4xIQ", 0xC0, flags, len(text) // 2, checksum(capitals),
                           size // 2 if "half" in name else size, first, size)
        for at in range(0, len(text), 30):
            rest += b"\xc1\0" + text[at:at + 30].ljust(30, b"\0")
        rest += b"\xe0\0" + bytes(range(1, 31)) if "vendor" in name else b""
        start = bytes([0x85, len(rest) // 32])
        rest = struct.pack("<H2x3I12x", attributes, DATE, DATE, DATE) + rest
        return start + struct.pack("<H", checksum(start + rest)) + rest

    def add(self, path):
        if path.is_dir():
            data = self.add_all(path)
            size = -(-len(data) // self.cluster_bytes) * self.cluster_bytes
        else:
            size = path.stat().st_size
            data = path.read_bytes() if size < 1 << 24 else b""  # a huge file is only room
        is_chained = "chained" in path.name
        clusters = self.take(size, 2 if is_chained else 1)
        self.store(clusters, data, is_chained)
        attributes = (0x10 if path.is_dir() else 0x20) | 4 * ("system" in path.name)
        return self.entry_set(path.name, attributes | ("locked" in path.name),
                              3 if clusters and not is_chained else 1, (clusters or [0])[0], size)

    def add_all(self, folder):
        return b"".join(self.add(path) for path in sorted(folder.iterdir()))

    def fill(self, folder):
        top = self.own_slots + self.add_all(folder)
        self.store([self.root] + self.take(max(len(top) - self.cluster_bytes, 0), 1), top, True)
        self.seek(self.bitmap_cluster)
        self.image.write(self.bitmap)


with open(sys.argv[1], "r+b") as file:
    Volume(file).fill(Path(sys.argv[2]))
