"""All that a cartridge's Thumb code takes for granted, as lines. Run it to print them."""
import re
import subprocess
import tempfile
from pathlib import Path

from elftools.elf.elffile import ELFFile

ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "cartridge/kit_table.h"
# What a game may include, and what the asset tool's output does.
HEADERS = ["game", "base/crc32", "base/log", "input/guard", "gfx/map", "audio/music"]
FORMATS = ["gfx/font_format", "gfx/sprite_format", "gfx/map_format", "audio/music_format"]
# The console makes these, or pads them with zeros, so they may gain members at their end.
MAY_GROW = {"game_t", "game_io_t", "board_t"}
# No cartridge holds one of these, and the list of boards is the user's to change.
PRIVATE = re.compile(r"pen_t|sprite_run_t|.*_player(_t)?|score_channel_t|adpcm_state_t|"
                     r"BOARD_\w+_ARENA_BYTES")


def includes(headers):
    return "".join(f'#include "kit/{header}.h"\n' for header in headers)


def compile_c(source, generated, *flags):
    subprocess.run(["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-mthumb", f"-I{ROOT}",
                    f"-I{generated}", *flags, "-xc", "-"], input=source, text=True, check=True)


def name_of(die):
    return die.attributes["DW_AT_name"].value.decode() if "DW_AT_name" in die.attributes else ""


def number(die, attribute):
    return die.attributes[f"DW_AT_{attribute}"].value


def type_of(die):
    return die.get_DIE_from_attribute("DW_AT_type") if "DW_AT_type" in die.attributes else None


def spell(kind):
    if kind is None:
        return "void"
    inner, children = type_of(kind), list(kind.iter_children())
    if kind.tag == "DW_TAG_subroutine_type":
        arguments = (spell(type_of(child)) if type_of(child) else "..." for child in children)
        return f"{spell(inner)}({', '.join(arguments)})"
    if kind.tag == "DW_TAG_array_type":
        return spell(inner) + "".join(f"[{number(side, 'upper_bound') + 1}]" for side in children)
    if kind.tag == "DW_TAG_pointer_type":
        return spell(inner) + "*"
    if kind.tag == "DW_TAG_const_type":
        return spell(inner)
    return name_of(kind) or "{" + ", ".join(
        f"{spell(type_of(child))} {name_of(child)}" for child in children) + "}"


def describe(name, kind):
    if name not in MAY_GROW:
        yield f"size {name} {number(kind, 'byte_size')}"
    for member in kind.iter_children():
        if member.tag == "DW_TAG_member":
            place = number(member, "data_member_location")
            yield f"member {name}.{name_of(member)} {place} {spell(type_of(member))}"


def type_lines(unit):
    program = unit.dwarfinfo.line_program_for_CU(unit)
    files = [entry.name.decode() for entry in program["file_entry"]]
    ours = {path.name for path in ROOT.glob("kit/**/*.h")}
    for die in unit.get_top_DIE().iter_children():
        name, inner = name_of(die), type_of(die)
        if die.tag == "DW_TAG_variable" and name.startswith("type_of_"):
            yield f"type {name.removeprefix('type_of_')} {spell(type_of(inner))}"
        if ("DW_AT_decl_file" not in die.attributes or PRIVATE.fullmatch(name)
                or files[number(die, "decl_file") - 1] not in ours):
            continue
        if die.tag == "DW_TAG_enumeration_type":
            yield from (f"value {name_of(value)} {number(value, 'const_value')}"
                        for value in die.iter_children() if not PRIVATE.fullmatch(name_of(value)))
        elif die.tag == "DW_TAG_structure_type" and name:
            yield from describe(name, die)
        elif die.tag == "DW_TAG_typedef" and inner.tag in ("DW_TAG_structure_type",
                                                           "DW_TAG_enumeration_type"):
            yield from describe(name, inner) if not name_of(inner) else []
        elif die.tag == "DW_TAG_typedef":
            yield f"type {name} {spell(inner)}"


def table_names():
    return re.findall(r"^KIT_(?:OBJECT|FUNCTION)\((\w+)", TABLE.read_text(), re.MULTILINE)


def layout(generated):
    """`generated` is the folder of a build that holds kit/board_list.h."""
    source = (includes(HEADERS + FORMATS) + "void discade_assertion_failed(const char *, int);\n"
              + "".join(f"__typeof__({name}) *type_of_{name};\n" for name in table_names()))
    with tempfile.TemporaryDirectory() as folder:
        types, names = Path(folder, "types.o"), Path(folder, "names.o")
        compile_c(source, generated, "-c", "-gdwarf-4", "-fno-eliminate-unused-debug-types",
                  "-o", types)
        compile_c('#include "cartridge/thumb/kit_names.c"', generated, "-c", "-o", names)
        with names.open("rb") as stream:
            symbols = ELFFile(stream).get_section_by_name(".symtab").iter_symbols()
            lines = [f"address {symbol.name} {symbol['st_value']:#010x}" for symbol in symbols
                     if symbol["st_info"]["bind"] == "STB_WEAK"]
        with types.open("rb") as stream:
            return lines + list(type_lines(next(ELFFile(stream).get_dwarf_info().iter_CUs())))


def declared_functions(generated):
    with tempfile.NamedTemporaryFile("r") as listing:
        compile_c(includes(HEADERS), generated, "-fsyntax-only", "-aux-info", listing.name)
        declarations = Path(listing.name).read_text()
    return set(re.findall(r"\bkit/\S+ \*/ extern [^(]*?(\w+) \(", declarations))


if __name__ == "__main__":
    print(*layout(ROOT / "build/host/generated"), sep="\n")
