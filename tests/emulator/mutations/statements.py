"""Finds each register statement, barrier and delay in the drivers and the firmware's port."""
import re
from collections import Counter
from pathlib import Path
from typing import Iterator, NamedTuple

ROOT = Path(__file__).resolve().parents[3]
FOLDERS = ("drivers/", "ports/firmware/")

# Registers keep the reference manual's names, in capitals. The calls each come down to one access.
KINDS = {
    "barrier": r'^(__[DI][SM]B|\w*barrier|core_publish|core_evict)\(|^"[di][sm]b',
    "delay": r"^([\w>.-]+[>.])?(sleep_(ms|for)|wait_(us|ms|for|until\w*))\(|^(for|while) .*}$",
    "register": r"->[A-Z]|"
                r"^(reg_\w+|gpio_write|gpio_set_mode|core_enable_interrupt|NVIC_\w+|SCB_\w+|"
                r"SysTick_\w+|__(en|dis)able_\w+|__set_\w+)\(",
}
NO_EXPRESSION = r"(return|while|typedef|assert|_Static_assert|_Alignas|__asm)\b|\w+[ *]+\w"
NOT_CODE = r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])+\'|^#(?:\\\n|[^\n])*'


class Statement(NamedTuple):
    name: str  # file, function and text, which outlast a change elsewhere in the file
    kind: str
    file: str
    start: int
    end: int

    @property
    def is_assembly(self) -> bool:
        return ': "' in self.name


def spans(text: str) -> Iterator[tuple[str, int, int]]:
    """Each statement and each loop with an empty body, with the function that it is in."""
    code = re.sub(NOT_CODE, lambda found: " " * len(found[0]), text, flags=re.S | re.M)
    function, start, blocks, brackets = "", 0, 0, 0
    for mark in re.finditer(r"[(){};]", code):
        before = code[start:mark.start()]
        begin = start + re.match(r"\s*((case \w+|default):\s*)*", before).end()
        if mark[0] == "(" or mark[0] == "{" and (brackets or before.rstrip().endswith(("=", "]"))
                                                 or re.search(r"(=|return) \(\w+\)$", before)):
            brackets += 1
        elif brackets:
            brackets -= mark[0] != ";"
        else:
            if mark[0] == "{" and not blocks:
                function = (re.findall(r"\b(?!__attr)(\w+)\((?!\()", before) or [""])[0]
            if mark[0] == "{" and (empty := re.match(r"\s*}", code[mark.end():])) and blocks:
                yield function, begin, mark.end() + empty.end()
            elif mark[0] == ";" and blocks and not re.match(NO_EXPRESSION, code[begin:]):
                yield function, begin, mark.end()
            elif code.startswith("__asm", begin):
                for line in re.finditer(r'"[di][sm]b[^"]*"', text[begin:mark.start()]):
                    yield function, begin + line.start(), begin + line.end()
            blocks += {"{": 1, "}": -1, ";": 0}[mark[0]]
            start = mark.end()


def statements_of(file: str, text: str) -> Iterator[Statement]:
    seen: Counter[str] = Counter()
    pointers = "|".join(re.findall(r"\breg_t \*(\w+)", text))
    kinds = dict(KINDS)
    if pointers:
        kinds["register"] += rf"|^(\(void\))?\*({pointers})\b|^({pointers})\("
    for function, start, end in spans(text):
        words = " ".join(text[start:end].split()).rstrip(";")
        kind = next((kind for kind, sign in kinds.items() if re.search(sign, words)), None)
        if kind:
            name = f"{file}: {function}: {words}"
            seen[name] += 1
            yield Statement(name + f" #{seen[name]}" * (seen[name] > 1), kind, file, start, end)


def all_statements() -> list[Statement]:
    return [statement for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.[ch]"))
            for statement in statements_of(str(path.relative_to(ROOT)), path.read_text())]


def without(statement: Statement) -> str:
    """Its file's text."""
    text = (ROOT / statement.file).read_text()
    return text[:statement.start] + ('""' if statement.is_assembly else ";") + text[statement.end:]


def with_marks(statements: list[Statement]) -> dict[str, str]:
    """The files' texts, in which each statement first writes its index to the emulator's marks."""
    texts: dict[str, str] = {}
    for index, statement in reversed(list(enumerate(statements))):
        if not statement.is_assembly:
            text = texts.get(statement.file) or (ROOT / statement.file).read_text()
            mark = f"*(volatile unsigned *)0xE000007C = {index}; "
            texts[statement.file] = text[:statement.start] + mark + text[statement.start:]
    return texts
