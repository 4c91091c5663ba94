namespace Discade.F4
{
    // A peripheral's DMA request: its data register, and where the manual says that it is routed.
    // `Changed` is called when a stream starts or stops serving it.
    public record DmaRequest(string Name, uint Register, uint Channel, int[] Streams,
        Action<Dma.Stream> Changed);

    // A DMA controller, for transfers from memory to a peripheral. The peripheral's model sets the
    // pace and moves the data, a block at a time.
    public sealed class Dma : Block
    {
        public Dma(Board board, string name, uint address, Func<bool> clockOn, int[] irqs)
            : base(board, name, address, clockOn)
        {
            streams = irqs.Select((irq, number) => new Stream(this, number, irq)).ToArray();
        }

        public List<DmaRequest> Requests { get; } = new();

        protected override uint Read(uint offset)
        {
            var stream = StreamAt(offset);
            return stream != null && stream.Enabled && offset == stream.At(NDTR) ?
                stream.Remaining() : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset is LIFCR or HIFCR)
            {
                this[offset - LIFCR] &= ~value;
                Array.ForEach(streams, stream => stream.Raise(0));
            }
            else
            {
                StreamAt(offset)?.Write(offset, value);
            }
        }

        private Stream StreamAt(uint offset) =>
            offset < FirstStream ? null : streams.ElementAtOrDefault((int)((offset - FirstStream) / StreamBytes));

        public sealed class Stream
        {
            public const uint HalfDone = 0x10, Done = 0x20;

            public Stream(Dma dma, int number, int irq) => (this.dma, this.number, this.irq) = (dma, number, irq);

            public bool Enabled => Control.Bit(EN);
            public bool Circular => Control.Bit(CIRC);
            public int ItemBytes => 1 << (int)Control.Field(12, 11);
            public int Items => (int)dma[At(NDTR)].Field(15, 0);
            public uint Source => dma[At(M0AR)];
            public Memory Memory { get; private set; }
            public uint Flags => dma[StatusRegister] >> FlagShift & AllFlags;

            // The peripheral's model says how many items are left.
            public Func<uint> Remaining { get; set; } = () => 0;

            public uint At(uint register) => FirstStream + (uint)number * StreamBytes + register;

            public void Raise(uint flags)
            {
                dma[StatusRegister] |= flags << FlagShift;
                // Each enable in CR lies one bit below its flag.
                dma.Board.SetIrq(irq, (Flags & Control << 1 & (HalfDone | Done)) != 0);
            }

            public void Finish()
            {
                dma[At(CR)] = Control.With(EN, false);
                dma[At(NDTR)] = 0;
                Raise(HalfDone | Done);
            }

            public void Write(uint offset, uint value)
            {
                var wasEnabled = Enabled;
                var changed = dma[offset] ^ value;
                dma.Require(!wasEnabled || offset == At(CR) && (!value.Bit(EN) || changed >> 5 == 0),
                    $"stream {number} was set up while it runs");
                dma.Prefer(wasEnabled || offset != At(CR) || !value.Bit(EN) || changed >> 5 == 0,
                    $"stream {number} was set up and started in one write, where the manual has two steps");
                dma[offset] = value;
                if(Enabled && !wasEnabled)
                {
                    dma.Board.Barriers.ExpectRecent(dma.Name);
                }
                if(Enabled != wasEnabled && (!Enabled || Check()))
                {
                    request.Changed(this);
                    Raise(Enabled ? 0 : Done);
                }
            }

            private bool Check()
            {
                bool Require(bool holds, string otherwise) => dma.Require(holds, $"stream {number} {otherwise}");
                request = dma.Requests.Find(r => r.Register == dma[At(PAR)]);
                Memory = dma.Board.MemoryAt(Source, (long)Items * ItemBytes);
                return Require(request != null, $"is set to serve 0x{dma[At(PAR)]:X8}, which is a mistake or has no model") &&
                    Require(request.Streams.Contains(number) && request.Channel == Control.Field(27, 25),
                        $"channel {Control.Field(27, 25)} is the wrong stream or channel for {request.Name}") &&
                    Require(Flags == 0, "was started with its flags still set") &&
                    Require(Control.Field(7, 6) == 1 && Control.Bit(MINC) && !Control.Bit(PINC) && Items > 0,
                        "does not move items from a run of memory to one register") &&
                    Require(Control.Field(14, 13) == Control.Field(12, 11) && Source % ItemBytes == 0,
                        "has items of two sizes, or unaligned ones") &&
                    Require(Memory != null && Memory.Name != "CCM", $"cannot reach the memory at 0x{Source:X8}");
            }

            private uint Control => dma[At(CR)];
            private uint StatusRegister => number < 4 ? LISR : HISR;
            private int FlagShift => number % 2 * 6 + number / 2 % 2 * 16;

            private readonly Dma dma;
            private readonly int number, irq;
            private DmaRequest request;
        }

        private const uint LISR = 0, HISR = 4, LIFCR = 8, HIFCR = 0x0C, FirstStream = 0x10,
            StreamBytes = 0x18, CR = 0, NDTR = 4, PAR = 8, M0AR = 0x0C, AllFlags = 0x3D;
        private const int EN = 0, CIRC = 8, PINC = 9, MINC = 10;

        private readonly Stream[] streams;
    }
}
