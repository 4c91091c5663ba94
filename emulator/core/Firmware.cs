namespace Discade
{
    // An ELF file: its bytes go into flash as a programmer would put them, and its symbols let us
    // follow its progress and name the function that made a mistake.
    public sealed class Firmware
    {
        public Firmware(Board board, string path)
        {
            this.board = board;
            if(!ELFReader.TryLoad<uint>(path, out var elf) || elf.Machine != ELFSharp.ELF.Machine.ARM)
            {
                throw new RequestException($"{path} is not an ELF file for an Arm processor");
            }
            flash = Enumerable.Repeat((byte)0xFF, (int)board.Code.Size).ToArray();
            foreach(var segment in elf.Segments.Where(s => s.Type == SegmentType.Load && s.FileSize > 0))
            {
                if(!board.Code.Holds(segment.PhysicalAddress, segment.FileSize))
                {
                    throw new RequestException($"{path} does not fit in this board's code flash");
                }
                var offset = (int)(segment.PhysicalAddress - board.Code.Address);
                Array.Copy(segment.GetContents(), 0, flash, offset, segment.FileSize);
                ImageBytes = Math.Max(ImageBytes, offset + segment.FileSize);
            }
            board.Code.Write(board.Code.Address, flash);
            symbols = elf.GetSections<SymbolTable<uint>>().SelectMany(t => t.Entries).ToList();
            progress = Find("firmware_progress") ??
                throw new RequestException($"{path} has no symbol firmware_progress: is it stripped?");
            progressMemory = board.MemoryAt(progress, 12) ??
                throw new RequestException($"{path} was built for another board");
        }

        public long ImageBytes { get; }

        // Ticks since the console started: whose input was read, that were run, and the last one
        // whose frame is wholly on the panel.
        public uint Sampled => progressMemory.ReadWord(progress);
        public uint Updated => progressMemory.ReadWord(progress + 4);
        public uint Shown => progressMemory.ReadWord(progress + 8);

        // The start-up code does this too, but until then the counters would read as noise.
        public void ClearProgress() => progressMemory.Write(progress, new byte[12]);

        public bool IsIntact() => Memory.Same(flash, board.Code.Read(board.Code.Address, flash.Length));

        public uint? Find(string name) => symbols.Find(s => s.Name == name)?.Value;

        public string FunctionAt(uint address) => symbols.Find(s => s.Type == SymbolType.Function &&
            address - (s.Value & ~1u) < s.Size)?.Name ?? "?";

        // The addresses of the BL instructions that lead to `target`.
        public IEnumerable<uint> CallsTo(uint target)
        {
            for(var offset = 0; offset + CallBytes <= ImageBytes; offset += 2)
            {
                var site = board.Code.Address + (uint)offset;
                if(BitConverter.ToUInt32(flash, offset) == CallInstruction(target - site - CallBytes))
                {
                    yield return site;
                }
            }
        }

        // Thumb's BL, first halfword low, for a distance of under 4 MB either way.
        private static uint CallInstruction(uint distance) =>
            0xF800F000 | distance.Field(11, 1) << 16 | distance.Field(22, 12);

        public const uint CallBytes = 4;

        private readonly Board board;
        private readonly byte[] flash;
        private readonly List<SymbolEntry<uint>> symbols;
        private readonly uint progress;
        private readonly Memory progressMemory;
    }
}
