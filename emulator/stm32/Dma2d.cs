namespace Discade
{
    // The graphics accelerator: it fills, copies, converts and blends rectangles. Sources are read as a
    // transfer starts and the destination written as it ends, so a driver that does not wait is seen.
    public sealed class Dma2d : Block
    {
        public Dma2d(Board board, uint address, Func<bool> clockOn) : base(board, "DMA2D", address, clockOn, size: 0xC00)
        {
            done = new Alarm(board, Finish);
            aborted = new Alarm(board, () => this[CR] = this[CR].With(ABORT, false).With(START, false));
            board.Parts["dma2d stall"] = _ => stallsNext = true;
        }

        // Called with the address and size of each line that is read or written, for a board to
        // check that DMA2D can reach it and that no cache hides it.
        public event Action<uint, int> Reading, Writing;

        protected override void OnReset() => done.Cancel();

        protected override uint Read(uint offset)
        {
            if(Running)
            {
                Board.Time.Polled();
            }
            return this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == IFCR)
            {
                this[ISR] &= ~value;
            }
            else if(offset == CR && value.Bit(ABORT))
            {
                done.Cancel();
                this[CR] = value.With(START, Running);
                aborted.After(AbortTime);
            }
            else if(Prefer(!Running, "set up while a transfer is under way, which it ignores"))
            {
                this[offset] = value;
                if(offset == CR && value.Bit(START))
                {
                    Start();
                }
                else if((offset == Front.Format || offset == Back.Format) && value.Bit(LoadTable))
                {
                    FillTable(offset == Front.Format ? Front : Back);
                }
            }
            UpdateIrq();
        }

        private bool Running => this[CR].Bit(START);
        private Mode Work => (Mode)this[CR].Field(18, 16);
        private int Width => (int)this[NLR].Field(29, 16);
        private int Height => (int)this[NLR].Field(15, 0);
        private PixelFormat Asked => (PixelFormat)this[OPFCCR].Field(2, 0);
        private PixelFormat Output => Work == Mode.Copy ? FormatOf(Front) : Asked;

        private PixelFormat FormatOf(Source source) => (PixelFormat)this[source.Format].Field(3, 0);

        private void Start()
        {
            Require(Width > 0 && Height > 0 && Work <= Mode.BlendOverColour && Asked <= PixelFormat.Argb4444 &&
                FormatOf(Front) <= PixelFormat.A4, "started with no size, or a mode or format that it does not have");
            Prefer(Output.Bits() == Asked.Bits() || Output > PixelFormat.Argb4444,
                "a copy's output format is not its source's");
            Board.Barriers.ExpectRecent(Name);
            lines = Produce();
            if(!stallsNext)
            {
                done.After(Units.Us + Units.TimeOf(lines[0].Length * Height, BytesPerSecond));
            }
            stallsNext = false;
        }

        // Calls `use` with the memory, address, size and number of each line of a rectangle.
        private void ForLines(uint start, uint gap, PixelFormat format, Action<Memory, uint, int, int> use)
        {
            var bytes = (Width * format.Bits() + 7) / 8;
            var pitch = (uint)bytes + (this[CR].Bit(LOM) ? gap : gap * (uint)format.Bits() / 8);
            var memory = Board.MemoryAt(start, (Height - 1) * pitch + bytes);
            var alignment = format.Bits() is 16 or 32 ? format.Bits() / 8 : 1;
            if(Require(memory != null && memory.Name != "CCM" && start % alignment == 0,
                $"cannot reach the memory at 0x{start:X8}"))
            {
                for(var line = 0; line < Height; line++)
                {
                    use(memory, start + (uint)line * pitch, bytes, line);
                }
            }
        }

        private byte[][] Fetch(Source source)
        {
            var fetched = Enumerable.Repeat(new byte[4 * Width], Height).ToArray();
            ForLines(this[source.Address], this[source.Address + 4], FormatOf(source), (memory, address, bytes, line) =>
            {
                Reading?.Invoke(address, bytes);
                fetched[line] = memory.Read(address, bytes);
            });
            return fetched;
        }

        private byte[][] Produce()
        {
            if(Work == Mode.Copy)
            {
                return Fetch(Front);
            }
            if(Work == Mode.Fill)
            {
                return Enumerable.Repeat(Line(_ => this[OCOLR]), Height).ToArray();
            }
            var front = Colours(Front, plain: Work == Mode.BlendColour);
            var back = Work == Mode.Convert ? null : Colours(Back, plain: Work == Mode.BlendOverColour);
            return Enumerable.Range(0, Height).Select(y => Line(x =>
                Output.Narrow(Flip(back == null ? front(x, y) : Over(front(x, y), back(x, y)), this[OPFCCR])))).ToArray();
        }

        private byte[] Line(Func<int, uint> pixel)
        {
            var (format, width) = (Output, Width);
            var line = new byte[width * format.Bits() / 8];
            for(var x = 0; x < width; x++)
            {
                format.Write(line, x, pixel(x));
            }
            return line;
        }

        // A source's colour at each place. A `plain` one is its colour register all over.
        private Func<int, int, uint> Colours(Source source, bool plain)
        {
            var (format, control, colour) = (FormatOf(source), this[source.Format], this[source.Format + 4] & ~Pixels.Opaque);
            var (alpha, tint) = (control >> 24, format >= PixelFormat.A8 ? colour : 0);
            if(plain)
            {
                return (_, _) => colour.WithAlpha(alpha);
            }
            var fetched = Fetch(source);
            Func<uint, uint> table = index => this[source.Table + 4 * index];
            return (x, y) =>
            {
                var pixel = Flip(format.Read(fetched[y], 0, x, table) | tint, control);
                return control.Field(17, 16) switch { 0 => pixel, 1 => pixel.WithAlpha(alpha), _ => pixel.WithAlpha((pixel >> 24) * alpha / 255) };
            };
        }

        // Inverts alpha, and swaps red and blue, if a format register says so.
        private static uint Flip(uint colour, uint control) => (control.Bit(AI) ? Pixels.Opaque : 0) ^
            (control.Bit(RBS) ? colour & 0xFF00FF00 | colour.Field(7, 0) << 16 | colour.Field(23, 16) : colour);

        private static uint Over(uint front, uint back)
        {
            uint near = front >> 24, far = (back >> 24) - near * (back >> 24) / 255;
            return near + far == 0 ? 0 : Pixels.Mix(front, near, back, far, near + far).WithAlpha(near + far);
        }

        private void FillTable(Source source)
        {
            var (control, start) = (this[source.Format], this[source.TableAddress]);
            var format = control.Bit(CCM) ? PixelFormat.Rgb888 : PixelFormat.Argb8888;
            var count = (int)control.Field(15, 8) + 1;
            var bytes = Board.MemoryAt(start, count * format.Bits() / 8)?.Read(start, count * format.Bits() / 8);
            for(var i = 0; i < count && Require(bytes != null, $"cannot reach the memory at 0x{start:X8}"); i++)
            {
                this[source.Table + 4 * (uint)i] = format.Read(bytes, 0, i, null);
            }
            this[source.Format] = control.With(LoadTable, false);
            this[ISR] = this[ISR].With(CTCIF, true);
        }

        private void Finish()
        {
            Prefer(Work != Mode.Copy || lines.Zip(Fetch(Front), Memory.Same).All(same => same),
                "its source was changed during the transfer");
            ForLines(this[OMAR], this[OOR], Output, (memory, address, bytes, line) =>
            {
                Writing?.Invoke(address, bytes);
                memory.Write(address, lines[line]);
            });
            this[CR] = this[CR].With(START, false);
            this[ISR] = this[ISR].With(TCIF, true);
            UpdateIrq();
        }

        // Each enable in CR lies eight bits above its flag.
        private void UpdateIrq() => Board.SetIrq(Irq, (this[ISR] & this[CR].Field(13, 8)) != 0);

        private enum Mode { Copy, Convert, Blend, Fill, BlendColour, BlendOverColour }

        // A source's registers. Its line offset follows `Address`, and its colour follows `Format`.
        private record Source(uint Address, uint Format, uint TableAddress, uint Table);

        private const uint CR = 0, ISR = 4, IFCR = 8, OPFCCR = 0x34, OCOLR = 0x38, OMAR = 0x3C, OOR = 0x40, NLR = 0x44;
        private const int START = 0, ABORT = 2, LOM = 6, TCIF = 1, CTCIF = 4, CCM = 4, LoadTable = 5, AI = 20, RBS = 21;
        private const int Irq = 90;
        private const double BytesPerSecond = 60e6;
        private const long AbortTime = 2 * Units.Us; // the burst that is under way ends first

        private static readonly Source Front = new(0x0C, 0x1C, 0x2C, 0x400), Back = new(0x14, 0x24, 0x30, 0x800);

        private readonly Alarm done, aborted;
        private byte[][] lines;
        private bool stallsNext;
    }
}
