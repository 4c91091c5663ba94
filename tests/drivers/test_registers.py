"""Every address, offset, field and interrupt number of ours, against ST's SVD files."""
import gzip
import os
import re
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SVDS = Path(os.environ.get("DISCADE_SHARED_DIR", ROOT.parent / "shared")) / "boards/svd"

# Where an SVD spells a name otherwise than the reference manual does.
SPELLINGS = {
    "ADC_COMMON": "C_ADC", "DBGMCU": "DBG", "IDCODE": "DBGMCU_IDCODE", "SxCR": "S0CR",
    "I2SCFGR": "CGFR", "SAIEN": "SAIXEN", "NE": "NF", "DMA2_STREAM6": "DMA2_STR6",
    "BDMA2_CHANNEL0": "BDMA_CH1", "TCIF0": "TCIF1", "HTIF0": "HTIF1",  # its BDMA counts from 1
}

# What a chip does not have.
ABSENT = {
    "STM32F407": r"LTDC|DMA2D|FMC|SPI5|PLLSAI|DCKCFGR|PWR_.*OD|CONDRST"
                 r"|PWR_CR_VOS|FLASH_CR_SNB|FLASH_ACR_LATENCY",  # a bit narrower than the F429's
    "STM32F429": r"CONDRST",
    "STM32H7B3": r"DMAMUX2\.C14CR",
}

# Where an SVD is wrong or silent: the values in ST's device headers and drivers.
CORRECTIONS = {
    "STM32F407": {"I2C_OAR1_KEPT_SET": 0x4000},
    "STM32F429": {"I2C_OAR1_KEPT_SET": 0x4000, "RCC_AHB1ENR_DMA2DEN": 0x800000,
                  "FLASH_ACR_LATENCY": 0xF},
    "STM32H7B3": {"FLASH_CR2_START": 0x20, "FLASH_CR2_SNB": 0x1FC0, "FLASH_ACR_LATENCY": 0xF,
                  "SAI_ACR1_MCKDIV": 0x3F00000, "SAI_ACR1_MCKEN": 0x8000000,
                  "RNG_CR_CONDRST": 0x40000000},
}


def our_values(family):
    """What the compiler makes of each name: BLOCK, BLOCK.REGISTER, BLOCK_REGISTER_FIELD, IRQ_X."""
    header = f"drivers/stm32/{family}/regs/map.h"
    source = subprocess.run(["cc", "-E", "-dD", "-P", "-I", ROOT, ROOT / header],
                            check=True, capture_output=True, text=True).stdout
    structs = {name: re.findall(r"\b[A-Z]\w*", body) for body, name
               in re.findall(r"typedef struct \{([^}]*)\} (\w+)_regs_t;", source)}
    blocks = dict(re.findall(r"#define (\w+) \(\((\w+)_regs_t \*\)0x", source))
    names = re.findall(r"#define (\w+) BITS?\(", source) + re.findall(r"\bIRQ_\w+", source)
    expressions = {name: name for name in [*names, *blocks]}
    for block, kind in blocks.items():
        for member in structs[kind]:
            paths = ([f"S[{n}].{name}" for n in range(8) for name in structs["dma_stream"]]
                     if member == "S" else [member])
            for path in paths:
                register = re.sub(r"\W", "", path)
                expressions[f"{block}.{register}"] = f"offsetof({kind}_regs_t, {path})"

    prints = "".join(f'printf("{name} %lu\\n", (unsigned long){expression});'
                     for name, expression in expressions.items())
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "values")
        subprocess.run(["cc", "-xc", "-", "-I", ROOT, "-o", program], check=True, text=True,
                       input=f'#include <stddef.h>\n#include <stdio.h>\n#include "{header}"\n'
                             f"int main(void) {{ {prints} }}")
        lines = subprocess.run([program], check=True, capture_output=True, text=True).stdout
    return {name: int(value) for name, value in map(str.split, lines.splitlines())}, blocks


class Svd:
    def __init__(self, chip):
        with gzip.open(SVDS / f"{chip}.svd.gz") as stream:
            root = ElementTree.parse(stream).getroot()
        self.blocks = {node.findtext("name").upper(): node for node in root.iter("peripheral")}
        self.interrupts = {node.findtext("name").upper(): int(node.findtext("value"))
                           for node in root.iter("interrupt")}

    def block(self, name):
        return self.blocks.get(name, self.blocks.get(SPELLINGS.get(name)))

    def register(self, block_name, name):
        block = self.block(block_name)
        if block is not None and block.get("derivedFrom"):
            block = self.blocks[block.get("derivedFrom").upper()]
        for node in [] if block is None else block.iter("register"):
            spelled = node.findtext("name").upper()
            if {spelled, spelled.split("_", 1)[-1]} & {name, SPELLINGS.get(name)}:
                return node
        return None

    def field(self, block_name, register_name, name):
        """An SVD may list a field of several bits as one field a bit: PLLM0, PLLM1, ..."""
        register = self.register(block_name, register_name)
        masks = {node.findtext("name").upper():
                 (1 << int(node.findtext("bitWidth"))) - 1 << int(node.findtext("bitOffset"))
                 for node in ([] if register is None else register.iter("field"))}
        bits = sum(mask for spelled, mask in masks.items() if re.fullmatch(name + r"\d", spelled))
        return masks.get(name) or masks.get(SPELLINGS.get(name)) or bits or None

    def value(self, name, blocks):
        if name.startswith("IRQ_"):
            return self.interrupts.get(name[4:], self.interrupts.get(SPELLINGS.get(name[4:])))
        if name in blocks:
            block = self.block(name)
            return None if block is None else int(block.findtext("baseAddress"), 0)
        if "." in name:
            register = self.register(*name.split("."))
            return None if register is None else int(register.findtext("addressOffset"), 0)
        for block, kind in blocks.items():
            if name.startswith(kind.upper() + "_"):
                register, _, field = name[len(kind) + 1:].partition("_")
                if mask := self.field(block, register, field):
                    return mask
        return None


class Registers(unittest.TestCase):
    def compare(self, family, chip):
        ours, blocks = our_values(family)
        svd = Svd(chip)
        checked = {name: value for name, value in ours.items()
                   if not re.search(ABSENT[chip], name)}
        theirs = {name: svd.value(name, blocks) for name in checked} | CORRECTIONS[chip]
        wrong = [f"{name}: ours {value:#x}, ST's {theirs[name] and hex(theirs[name])}"
                 for name, value in checked.items() if theirs[name] != value]
        print(f"{chip}: {len(checked)} of {len(ours)} values compared")
        self.assertGreater(len(checked), 300)
        self.assertFalse(wrong, "\n" + "\n".join(wrong))

    def test_f407(self):
        self.compare("f4", "STM32F407")

    def test_f429(self):
        self.compare("f4", "STM32F429")

    def test_h7b3(self):
        self.compare("h7", "STM32H7B3")


if __name__ == "__main__":
    if not SVDS.is_dir():
        print(f"skipped: ST's SVD files are not in {SVDS}")
        sys.exit(77)
    unittest.main()
