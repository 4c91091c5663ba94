namespace Discade
{
    // A way to drive a panel that is known to work on the real board. `Timing` is SSCR, BPCR, AWCR
    // and TWCR. `PinsSuit` is for a pin that each way uses differently.
    public record KnownTiming(double PixelHz, uint[] Timing, Func<bool> PinsSuit = null);

    // What a panel needs from the LTDC. `LineExtra` is what CFBLR adds to a line's bytes: 3 on the
    // F4, 7 on the H7B3. A `Portrait` panel is looked at on its side. `WhyDark` tells why the panel
    // itself shows nothing, or gives null.
    public record RgbPanel(int Width, int Height, bool Portrait, KnownTiming[] Known, uint LineExtra,
        Wiring[] Wiring, Func<string> WhyDark)
    {
        public RgbPanel(int Width, int Height, bool Portrait, double PixelHz, uint[][] Timings, uint LineExtra,
            Wiring[] Wiring, Func<string> WhyDark) : this(Width, Height, Portrait,
            Timings.Select(timing => new KnownTiming(PixelHz, timing)).ToArray(), LineExtra, Wiring, WhyDark)
        {
        }
    }

    // The LCD controller. It scans a whole frame at a time, at the start of each vertical blank.
    public sealed class Ltdc : Block
    {
        public Ltdc(Board board, uint address, Func<bool> clockOn, Func<double> pixelHz,
            RgbPanel panel) : base(board, "LTDC", address, clockOn)
        {
            this.pixelHz = pixelHz;
            this.panel = panel;
            Screen = screen = new LtdcScreen(this);
            blanking = new Alarm(board, StartBlanking);
            line = new Alarm(board, () => Raise(LIF));
            board.Parts["ltdc stall"] = _ => blanking.Cancel();
        }

        public Screen Screen { get; }

        // Called with the address and size of each frame that is put on show, for a board to check
        // that the LTDC can reach it and that no cache hides it.
        public event Action<uint, int> Showing;

        protected override void OnReset()
        {
            blanking.Cancel();
            line.Cancel();
            this[GCR] = 0x2220;
            foreach(var layer in layers)
            {
                // CACR stays 0, which hides the layer, as ST's SVD files have it.
                this[layer.First + LtdcLayer.BFCR] = 0x607;
                layer.Latch(this);
            }
        }

        protected override uint Read(uint offset)
        {
            RequirePixelClock();
            if(offset == SRCR && this[SRCR] != 0 || offset is CPSR or CDSR or ISR)
            {
                Board.Time.Polled();
            }
            var layer = offset < layers[1].First ? layers[0] : layers[1];
            return offset == CDSR ? DisplayStatus : offset == CPSR ? CurrentLine :
                offset - layer.First < LtdcLayer.End ? layer[offset - layer.First] : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            RequirePixelClock();
            this[offset] = value;
            if(offset == ICR)
            {
                this[ISR] &= ~value;
            }
            else if(offset == SRCR && value.Bit(IMR))
            {
                Prefer(screen.WhyDark != null || InBlanking ||
                    LayersOn.All(layer => this[layer.First + LtdcLayer.CFBAR] == layer[LtdcLayer.CFBAR]),
                    "the frame was swapped outside the vertical blank, which tears");
                Reload();
            }
            else if(offset == SRCR && value.Bit(VBR))
            {
                Board.Barriers.ExpectRecent("a new frame");
            }
            else if(offset == GCR && Enabled && !blanking.IsSet)
            {
                CheckTiming();
                lineTime = Units.TimeOf(this[TWCR].Field(27, 16) + 1, pixelHz());
                Show();
                blanking.After(lineTime * (LastActiveLine + 1));
            }
            Array.Find(layers, layer => offset == layer.First + LtdcLayer.CLUTWR)?.SetColour(value);
            Raise(0);
        }

        private bool Enabled => this[GCR].Bit(LTDCEN);
        private IEnumerable<LtdcLayer> LayersOn => layers.Where(layer => Enabled && layer.On);
        private int Left => (int)this[BPCR].Field(27, 16) + 1;
        private int Top => (int)this[BPCR].Field(10, 0) + 1;
        private uint LastActiveLine => this[AWCR].Field(10, 0);
        private uint Lines => this[TWCR].Field(10, 0) + 1;
        private uint CurrentLine => !blanking.IsSet ? 0 :
            (uint)((LastActiveLine + Lines - (blanking.Due - Now - 1) / lineTime) % Lines);
        private bool InBlanking => blanking.Due - Now > lineTime * panel.Height;
        private uint DisplayStatus => InBlanking ? 0x4u : 0x3u;

        private void RequirePixelClock() =>
            Require(pixelHz() > 0, "touched before its pixel clock runs");

        private void Raise(uint flags)
        {
            this[ISR] |= flags;
            Board.SetIrq(Irq, (this[ISR] & this[IER] & (LIF | RRIF)) != 0);
        }

        private void StartBlanking()
        {
            if(!Enabled)
            {
                return;
            }
            blanking.After(lineTime * Lines);
            line.After(lineTime * ((this[LIPCR] + Lines - LastActiveLine - 1) % Lines));
            foreach(var layer in LayersOn)
            {
                Prefer(!layer.Scan(MemoryOf(layer)) || screen.WhyDark != null, "the frame on show was drawn on, which tears");
            }
            if(this[SRCR].Bit(VBR))
            {
                Reload();
            }
        }

        private void Reload()
        {
            screen.Change();
            Array.ForEach(layers, layer => layer.Latch(this));
            this[SRCR] = 0;
            Show();
            Raise(RRIF);
        }

        private Memory MemoryOf(LtdcLayer layer) => Board.MemoryAt(layer[LtdcLayer.CFBAR], layer.FrameBytes);

        private void Show()
        {
            foreach(var layer in LayersOn)
            {
                CheckTiming();
                CheckLayer(layer);
                Showing?.Invoke(layer[LtdcLayer.CFBAR], layer.FrameBytes);
                layer.Scan(MemoryOf(layer));
            }
        }

        private void CheckTiming()
        {
            Array.ForEach(panel.Wiring, wiring => wiring.Require());
            uint[] timing = { this[SSCR], this[BPCR], this[AWCR], this[TWCR] };
            Require(this[AWCR].Field(27, 16) + 1 - Left >= panel.Width && LastActiveLine + 1 - Top >= panel.Height &&
                this[TWCR].Field(27, 16) >= this[AWCR].Field(27, 16) && Lines > LastActiveLine,
                "the timing is not the panel's: the picture does not fit in it");
            var known = Array.Find(panel.Known, way => timing.SequenceEqual(way.Timing));
            if(Prefer(known != null, "the timing is not the panel's, as ST's board package or Zephyr has it"))
            {
                Board.PreferRate("the pixel clock", pixelHz(), known.PixelHz);
                Prefer(known.PinsSuit?.Invoke() != false, "neither ST's board package nor Zephyr has this timing with the data enable pin as it is");
            }
            Prefer(this[GCR].Field(31, 28) == 0, "a signal's polarity is not the panel's");
        }

        private void CheckLayer(LtdcLayer layer)
        {
            Require(layer.Width > 0 && layer.Height > 0, "the layer's window is empty");
            Prefer(layer.Left >= Left && layer.Top >= Top && layer.Left + layer.Width <= this[AWCR].Field(27, 16) + 1 &&
                layer.Top + layer.Height <= LastActiveLine + 1, "the layer's window is not in the active area");
            Prefer(layer[LtdcLayer.CFBLR].Field(12, 0) == layer.LineBytes + panel.LineExtra &&
                layer[LtdcLayer.CFBLNR] == layer.Height, "the layer's line length or count is wrong");
            Require(MemoryOf(layer) is { Name: not "CCM" }, "the frame is not in memory that is ready");
        }

        // RGB565, as the panel is mounted.
        private byte[] Compose()
        {
            var plain = layers[0].AsPicture(Left, Top, panel.Width, panel.Height);
            if(plain != null && !layers[1].On && layers[1][LtdcLayer.DCCR] == 0)
            {
                return plain;
            }
            var frame = new byte[2 * panel.Width * panel.Height];
            for(var i = 0; Enabled && i < frame.Length / 2; i++)
            {
                int x = Left + i % panel.Width, y = Top + i / panel.Width;
                PixelFormat.Rgb565.Write(frame, i, PixelFormat.Rgb565.Narrow(layers[1].Over(layers[0].Over(this[BCCR], x, y), x, y)));
            }
            return frame;
        }

        private sealed class LtdcScreen : Screen
        {
            public LtdcScreen(Ltdc ltdc) => this.ltdc = ltdc;

            public override string WhyDark =>
                ltdc.LayersOn.Any(layer => layer[LtdcLayer.CACR] != 0) || ltdc.Enabled && ltdc[BCCR] != 0 ?
                ltdc.panel.WhyDark() : "the LTDC is off, or its layers are off or transparent";

            public override long ScanTime => ltdc.lineTime * ltdc.Lines;

            public void Change()
            {
                AboutToChange();
                BytesSent += 2 * ltdc.panel.Width * ltdc.panel.Height;
            }

            public override byte[] Picture()
            {
                var (panel, frame) = (ltdc.panel, ltdc.Compose());
                var picture = (byte[])frame.Clone();
                for(var i = 0; panel.Portrait && i < frame.Length / 2; i++)
                {
                    int x = i % panel.Height, y = i / panel.Height;
                    Array.Copy(frame, 2 * (x * panel.Width + panel.Width - 1 - y), picture, 2 * i, 2);
                }
                return picture;
            }

            private readonly Ltdc ltdc;
        }

        private const uint SSCR = 0x08, BPCR = 0x0C, AWCR = 0x10, TWCR = 0x14, GCR = 0x18, SRCR = 0x24,
            BCCR = 0x2C, IER = 0x34, ISR = 0x38, ICR = 0x3C, LIPCR = 0x40, CPSR = 0x44, CDSR = 0x48;
        private const uint LIF = 1, RRIF = 8;
        private const int LTDCEN = 0, IMR = 0, VBR = 1, Irq = 88;

        private readonly Func<double> pixelHz;
        private readonly RgbPanel panel;
        private readonly LtdcScreen screen;
        private readonly Alarm blanking, line;
        private readonly LtdcLayer[] layers = { new(0x84), new(0x104) };
        private long lineTime;
    }
}
