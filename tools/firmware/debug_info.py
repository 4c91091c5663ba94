"""What an image's DWARF says about functions, pointers to them, and the members of structs."""
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

# One line of readelf's dump: the start of an entry, or one of the attributes that matter here.
LINE = re.compile(
    r"^ <(\d+)><(\w+)>: Abbrev Number: \d+ \(DW_TAG_(\w+)\)"
    r"|^ +<\w+> +DW_AT_(name|type|specification|location|byte_size|data_member_location|low_pc)"
    r" *: (?:\(.*\): )?(.*)$",
    re.MULTILINE,
)
ADDRESS = re.compile(r"\(DW_OP_addr: (\w+)\)")
TRANSPARENT = {"typedef", "const_type", "volatile_type", "restrict_type", "atomic_type"}
INDIRECT = {"pointer_type", "array_type"}


@dataclass
class Entry:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Entry"] = field(default_factory=list)


def read_entries(image: Path) -> dict[str, Entry]:
    dump = subprocess.run(["arm-none-eabi-readelf", "--debug-dump=info", image],
                          check=True, capture_output=True, text=True).stdout
    entries: dict[str, Entry] = {}
    path: list[Entry] = []
    for depth, offset, tag, attribute, value in LINE.findall(dump):
        if attribute:
            path[-1].attributes[attribute] = value
            continue
        entries[f"<0x{offset}>"] = entry = Entry(tag)
        del path[int(depth):]
        if path:
            path[-1].children.append(entry)
        path.append(entry)
    return entries


class DebugInfo:
    """Signatures go by name, so two things of one name share all of theirs. A function whose
    address is known has its own."""

    def __init__(self, image: Path) -> None:
        self.entries = read_entries(image)
        self.functions: dict[str, set[str]] = defaultdict(set)
        self.functions_at: dict[int, set[str]] = defaultdict(set)
        self.pointers: dict[str, set[str]] = defaultdict(set)
        self.members: set[str] = set()  # those of the pointers that are members of a struct
        self.tables: dict[int, Entry] = {}  # the struct at an address, or an array's element
        for entry in self.entries.values():
            name = entry.attributes.get("name")
            if name and entry.tag == "subprogram":
                self.functions[name].add(self.signature(entry))
                if "low_pc" in entry.attributes:
                    address = int(entry.attributes["low_pc"], 16)
                    self.functions_at[address].add(self.signature(entry))
            elif name and entry.tag in {"member", "variable", "formal_parameter"}:
                target = self.type_of(entry)
                while target and target.tag in INDIRECT:
                    target = self.type_of(target)
                if target and target.tag == "subroutine_type":
                    self.pointers[name].add(self.signature(target))
                    self.members |= {name} if entry.tag == "member" else set()
            if entry.tag == "variable":
                self.note_table(entry)

    def note_table(self, variable: Entry) -> None:
        address = ADDRESS.search(variable.attributes.get("location", ""))
        kind = self.type_of(variable)
        while kind and kind.tag == "array_type":
            kind = self.type_of(kind)
        if address and kind and kind.tag == "structure_type":
            self.tables[int(address[1], 16)] = kind

    def member_at(self, struct: Entry, offset: int) -> str | None:
        """The pointer to a function that lies this far into an array of the struct."""
        within = str(offset % int(struct.attributes["byte_size"], 0))
        names = (child.attributes.get("name") for child in struct.children
                 if child.attributes.get("data_member_location") == within)
        return next((name for name in names if name in self.members), None)

    def type_of(self, entry: Entry) -> Entry | None:
        """Without typedefs and qualifiers. None is void."""
        declaration = self.entries.get(entry.attributes.get("specification", ""), entry)
        found = self.entries.get((declaration.attributes | entry.attributes).get("type", ""))
        return self.type_of(found) if found and found.tag in TRANSPARENT else found

    def spell(self, kind: Entry | None) -> str:
        if kind is None:
            return "void"
        if kind.tag in INDIRECT:
            return self.spell(self.type_of(kind)) + "*"
        if kind.tag == "subroutine_type":
            return self.signature(kind)
        members = ",".join(child.attributes.get("name", "") for child in kind.children)
        return kind.attributes.get("name", f"{{{members}}}")

    def signature(self, function: Entry) -> str:
        parameters = (self.spell(self.type_of(child)) for child in function.children
                      if child.tag == "formal_parameter")
        return f"{self.spell(self.type_of(function))}({';'.join(parameters)})"

    def offset_of(self, typedef: str, member: str) -> int:
        for entry in self.entries.values():
            if entry.tag == "typedef" and entry.attributes["name"] == typedef:
                struct = self.type_of(entry)
                for child in struct.children if struct else []:
                    if child.attributes.get("name") == member:
                        return int(child.attributes["data_member_location"])
        raise KeyError(f"{typedef}.{member}")
