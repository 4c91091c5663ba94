"""Makes lines of a backup, and script lines that send bytes to a board."""
import struct
import zlib


def saved_record(owner, key, value):
    """As docs/making-games/formats.md has it."""
    checksum = zlib.crc32(value + struct.pack("<IBB", owner, key, 1))
    return f"save {owner} {key} 1 {len(value)} {checksum}\n" + "".join(
        f"data {value[at:at + 48].hex()}\n" for at in range(0, len(value), 48))


def send(data):
    """At the port's full speed, without waiting for answers."""
    return "".join(f"bytes {data[at:at + 400].hex()}\n" for at in range(0, len(data), 400))
