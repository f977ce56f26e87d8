"""Finds what would make a step impure, in ELF objects and archives. Each function lists faults."""

import re
import subprocess

# These only read and write the memory that they are given.
MEMORY_FUNCTIONS = {"memcpy", "memmove", "memset", "memcmp", "bcmp", "strcmp", "strlen"}

# What compilers add: hardening, position-independent code, and integer helpers.
COMPILER_SUPPORT = re.compile(
    r"__stack_chk_(fail|fail_local|guard)|__mem(cpy|move|set)_chk|_GLOBAL_OFFSET_TABLE_"
    r"|__u?(div|mod|divmod|mul|popcount|ctz|clz)[sdt]i[234]"
)

# Compilers move and shuffle integers through the float registers, so only maths counts.
FLOAT_INSTRUCTIONS = {
    "x86-64": re.compile(
        r"f\w+|v?cvt\w+|vfn?m\w+|v?u?comis[sd]"
        r"|v?(h?add|h?sub|addsub|mul|div|sqrt|rsqrt|rcp|min|max|round|dp|cmp\w*)[sp][sd]"
    ),
    "aarch64": re.compile(r"f(?!mov)\w+|[su]cvtf"),
}
SOFT_FLOAT = re.compile(r"__(float\w+|fix\w+|\w+[sdtxh][fc][23])")


def output_of(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


def symbols(files, *flags):
    lines = output_of("nm", "--portability", *flags, *files).splitlines()
    return {line.split()[0] for line in lines if line and not line.endswith(":")}


def is_instrumented(files):
    return any(re.match(r"__(\w+san|gcov|llvm)_", name) for name in symbols(files, "-u"))


def outside_symbols(files):
    wanted = symbols(files, "-u") - symbols(files, "--defined-only", "-g") - MEMORY_FUNCTIONS
    # A descriptor holds the address of its game's loader, which only loading calls.
    wanted = {name for name in wanted if not name.endswith("_load_level")}
    return sorted(name for name in wanted if not COMPILER_SUPPORT.fullmatch(name))


def writable_data(files):
    faults = re.findall(r"^(\S+) C ", output_of("nm", "--portability", *files), re.MULTILINE)
    sections = re.findall(
        r"^(\S+): +file format|^ *\d+ (\S+) +([0-9a-f]+) .*\n(.*)",
        output_of("objdump", "--section-headers", *files),
        re.MULTILINE,
    )
    member = ""
    for file, name, size, flags in sections:
        member = file or member
        # Constant tables of pointers are written by the loader alone.
        writable = "ALLOC" in flags and "READONLY" not in flags and ".data.rel.ro" not in name
        if writable and int(size, 16) > 0:
            faults.append(f"{member}: {name}")
    return faults


def processor_of(file):
    """A key of FLOAT_INSTRUCTIONS, or None."""
    header = output_of("objdump", "--file-headers", file)
    found = re.search(r"^architecture: \S*?(x86-64|aarch64)", header, re.MULTILINE)
    return found and found[1]


def float_instructions(files):
    pattern = FLOAT_INSTRUCTIONS[processor_of(files[0])]
    code = output_of("objdump", "--disassemble", "--no-show-raw-insn", *files)
    faults, function = [], ""
    for label, mnemonic in re.findall(r"^\w+ <(.+)>:|^ +\w+:\t(\w+)", code, re.MULTILINE):
        function = label or function
        if pattern.fullmatch(mnemonic):
            faults.append(f"{function}: {mnemonic}")
    return faults


def soft_float_calls(source, flags, scratch):
    """With no float registers and no optimizer, each float operation becomes a call."""
    target = scratch / "soft.o"
    output_of("clang", *flags, "-mgeneral-regs-only", "-O0", "-w", "-c", source, "-o", target)
    return sorted(name for name in symbols([target], "-u") if SOFT_FLOAT.fullmatch(name))
