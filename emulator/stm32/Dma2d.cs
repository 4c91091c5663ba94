namespace Discade
{
    // The graphics accelerator, for copies and fills of RGB565 rectangles. The source is read as a
    // transfer starts and the destination written as it ends, so a driver that does not wait is seen.
    public sealed class Dma2d : Block
    {
        public Dma2d(Board board, uint address, Func<bool> clockOn)
            : base(board, "DMA2D", address, clockOn, size: 0xC00) => done = new Alarm(board, Finish);

        // Called with the address and size of each line that is read or written, for a board to
        // check that DMA2D can reach it and that no cache hides it.
        public event Action<uint, int> Reading, Writing;

        protected override uint Read(uint offset)
        {
            if(done.IsSet)
            {
                Board.Time.Polled();
            }
            return this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            Require(offset == IFCR || !done.IsSet, "set up while a transfer is under way");
            this[offset] = value;
            if(offset == IFCR)
            {
                this[ISR] &= ~value;
            }
            else if(offset == CR && value.Bit(START))
            {
                Require(Mode is Copy or Fill && this[OPFCCR] == Rgb565 && (Mode == Fill || this[FGPFCCR] == Rgb565),
                    "only copies and fills of RGB565 are modelled");
                lines = Fetch();
                done.After(Units.Us + Units.TimeOf(LineBytes * LineCount, BytesPerSecond));
            }
            UpdateIrq();
        }

        private uint Mode => this[CR].Field(18, 16);
        private int LineBytes => 2 * (int)this[NLR].Field(29, 16);
        private int LineCount => (int)this[NLR].Field(15, 0);

        // Calls `use` with the memory and the address of each line of a rectangle.
        private void ForLines(uint start, uint gapPixels, Action<Memory, uint, int> use)
        {
            var pitch = (uint)LineBytes + 2 * gapPixels;
            var memory = Board.MemoryAt(start, (LineCount - 1) * pitch + LineBytes);
            if(Require(memory != null && memory.Name != "CCM" && start % 2 == 0,
                $"cannot reach the memory at 0x{start:X8}"))
            {
                for(var line = 0; line < LineCount; line++)
                {
                    use(memory, start + (uint)line * pitch, line);
                }
            }
        }

        private byte[][] Fetch()
        {
            var fill = Enumerable.Range(0, Mode == Fill ? LineBytes : 0).Select(i => (byte)(this[OCOLR] >> i % 2 * 8));
            var fetched = Enumerable.Repeat(fill.ToArray(), LineCount).ToArray();
            if(Mode == Copy)
            {
                ForLines(this[FGMAR], this[FGOR], (memory, address, line) =>
                {
                    Reading?.Invoke(address, LineBytes);
                    fetched[line] = memory.Read(address, LineBytes);
                });
            }
            return fetched;
        }

        private void Finish()
        {
            Require(lines.Zip(Fetch(), Memory.Same).All(same => same),
                "its source was changed during the transfer");
            ForLines(this[OMAR], this[OOR], (memory, address, line) =>
            {
                Writing?.Invoke(address, LineBytes);
                memory.Write(address, lines[line]);
            });
            this[CR] = this[CR].With(START, false);
            this[ISR] = this[ISR].With(TCIF, true);
            UpdateIrq();
        }

        private void UpdateIrq() => Board.SetIrq(Irq, this[ISR].Bit(TCIF) && this[CR].Bit(TCIE));

        private const uint CR = 0, ISR = 4, IFCR = 8, FGMAR = 0x0C, FGOR = 0x10, FGPFCCR = 0x1C,
            OPFCCR = 0x34, OCOLR = 0x38, OMAR = 0x3C, OOR = 0x40, NLR = 0x44;
        private const uint Copy = 0, Fill = 3, Rgb565 = 2;
        private const int START = 0, TCIE = 9, TCIF = 1, Irq = 90;
        private const double BytesPerSecond = 60e6;

        private readonly Alarm done;
        private byte[][] lines;
    }
}
