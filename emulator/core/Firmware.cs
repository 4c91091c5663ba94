namespace Discade
{
    // An image, in an ELF or a .bin file. Its bytes go into flash as a programmer would put them. Any
    // symbols name the function that made a mistake, and ours let us follow its progress.
    public sealed class Firmware
    {
        public Firmware(Board board, string path)
        {
            this.board = board;
            var start = board.Code.Address;
            flash = new byte[board.Saves.Address + SaveArea.AreaBytes - start];
            Array.Fill(flash, (byte)0xFF);
            foreach(var (address, bytes) in Read(path))
            {
                var offset = (long)address - start;
                if(offset < 0 || offset + bytes.Length > flash.Length)
                {
                    throw new RequestException($"{path} has bytes at 0x{address:X8} to 0x{address + bytes.Length:X8}, " +
                        $"but this board's flash is 0x{start:X8} to 0x{start + flash.Length:X8}");
                }
                bytes.CopyTo(flash, offset);
                ImageBytes = Math.Max(ImageBytes, offset + bytes.Length);
            }
            var entry = BitConverter.ToUInt32(flash, ResetVector);
            if(!entry.Bit(0) || entry - start >= ImageBytes)
            {
                throw new RequestException($"{path} has no vector table at 0x{start:X8}");
            }
            if(Find("firmware_progress") is uint counters)
            {
                progress = counters;
                progressMemory = board.MemoryAt(progress, ProgressBytes) ??
                    throw new RequestException($"{path} was built for another board");
            }
            Program(path);
        }

        public long ImageBytes { get; }

        // Whether this is Discade, with its symbols. Any other image is held only to the silicon's rules.
        public bool IsOurs => progressMemory != null;

        public bool CoversSaves => board.Code.Address + ImageBytes > board.Saves.Address;

        // Ticks since the console started: whose input was read, that were run, and the last one
        // whose frame is wholly on the panel. They stay 0 in any other image.
        public uint Sampled => Progress(0);
        public uint Updated => Progress(4);
        public uint Shown => Progress(8);

        // The start-up code does this too, but until then the counters would read as noise.
        public void ClearProgress() => progressMemory?.Write(progress, new byte[ProgressBytes]);

        public bool IsIntact()
        {
            var size = (int)Math.Min(board.Code.Size, (board.Cartridges?.Address ?? uint.MaxValue) - board.Code.Address);
            return Memory.Same(flash[..size], board.Code.Read(board.Code.Address, size)) && board.Cartridges?.IsIntact() != false;
        }

        public uint? Find(string name) => symbols.Find(s => s.Name == name)?.Value;

        public string FunctionAt(uint address) => symbols.Find(s => s.Type == SymbolType.Function &&
            address - (s.Value & ~1u) < s.Size)?.Name;

        // The addresses of the BL instructions that lead to `target`.
        public IEnumerable<uint> CallsTo(uint target) => Sites(site => CallInstruction(target - site - CallBytes));

        // Where the image holds the 32-bit instruction that `wanted` gives for that address.
        public IEnumerable<uint> Sites(Func<uint, uint> wanted)
        {
            for(var offset = 0; offset + sizeof(uint) <= ImageBytes; offset += 2)
            {
                var site = board.Code.Address + (uint)offset;
                if(BitConverter.ToUInt32(flash, offset) == wanted(site))
                {
                    yield return site;
                }
            }
        }

        public const uint CallBytes = 4;

        // Thumb's BL, first halfword low, for a distance of under 4 MB either way.
        private static uint CallInstruction(uint distance) =>
            0xF800F000 | distance.Field(11, 1) << 16 | distance.Field(22, 12);

        private uint Progress(uint offset) => progressMemory?.ReadWord(progress + offset) ?? 0;

        private IEnumerable<(uint Address, byte[] Bytes)> Read(string path)
        {
            if(path.EndsWith(".bin", StringComparison.OrdinalIgnoreCase))
            {
                return new[] { (board.Code.Address, File.ReadAllBytes(path)) };
            }
            try
            {
                if(ELFReader.TryLoad<uint>(path, out var elf) && elf.Machine == ELFSharp.ELF.Machine.ARM)
                {
                    symbols.AddRange(elf.GetSections<SymbolTable<uint>>().SelectMany(t => t.Entries));
                    return elf.Segments.Where(s => s.Type == SegmentType.Load && s.FileSize > 0)
                        .Select(s => (s.PhysicalAddress, s.GetContents()[..(int)s.FileSize])).ToList();
                }
            }
            catch(Exception e) when(e is ArgumentException or EndOfStreamException or InvalidOperationException)
            {
                throw new RequestException($"{path} is damaged or cut short");
            }
            throw new RequestException($"{path} is not an ELF file for an Arm processor, nor named .bin");
        }

        // What lies beyond the code flash becomes plain memory too, so that it can run.
        private void Program(string path)
        {
            var (code, saves) = (board.Code, board.Saves);
            code.Write(code.Address, flash[..(int)code.Size]);
            if(ImageBytes <= (long)code.Size)
            {
                return;
            }
            if(IsOurs)
            {
                throw new RequestException($"{path} does not fit in this board's code flash");
            }
            var rest = flash[(int)code.Size..(int)((ImageBytes + PageBytes - 1) / PageBytes * PageBytes)];
            var memory = new Memory("flash", code.Address + (uint)code.Size, (uint)rest.Length,
                Marshal.AllocHGlobal(rest.Length));
            memory.Write(memory.Address, rest);
            board.Offer(memory);
            flash[^saves.Bytes.Length..].CopyTo(saves.Bytes, 0);
        }

        private const int ResetVector = 4, ProgressBytes = 12, PageBytes = 4096;

        private readonly Board board;
        private readonly byte[] flash;
        private readonly List<SymbolEntry<uint>> symbols = new();
        private readonly uint progress;
        private readonly Memory progressMemory;
    }
}
