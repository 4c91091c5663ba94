namespace Discade
{
    // What a panel needs from the LTDC. Each timing is SSCR, BPCR, AWCR and TWCR. `LineExtra` is
    // what CFBLR adds to a line's bytes: 3 on the F4, 7 on the H7B3. A `Portrait` panel is looked at
    // on its side. `WhyDark` tells why the panel itself shows nothing, or gives null.
    public record RgbPanel(int Width, int Height, bool Portrait, double PixelHz, uint[][] Timings,
        uint LineExtra, Wiring[] Wiring, Func<string> WhyDark);

    // The LCD controller, with one full-screen RGB565 layer.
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
            scanned = new byte[2 * panel.Width * panel.Height];
            shown = new byte[scanned.Length];
            board.Parts["ltdc stall"] = _ => blanking.Cancel();
        }

        public Screen Screen { get; }

        // Called with the address and size of each frame that is put on show, for a board to check
        // that the LTDC can reach it and that no cache hides it.
        public event Action<uint, int> Showing;

        protected override void OnReset()
        {
            this[GCR] = 0x2220;
            this[L1CACR] = 0xFF;
            this[L1BFCR] = 0x607;
            Latch();
        }

        protected override uint Read(uint offset)
        {
            RequirePixelClock();
            if(offset == SRCR && this[SRCR] != 0 || offset == CDSR || offset == ISR)
            {
                Board.Time.Polled();
            }
            return offset == CDSR ? DisplayStatus : offset >= L1CR ? Active(offset) : this[offset];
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
                Require(!LayerOn || screen.WhyDark != null || this[L1CFBAR] == Active(L1CFBAR) ||
                    InBlanking, "the frame was swapped outside the vertical blank, which tears");
                Reload();
            }
            else if(offset == GCR && Enabled && !blanking.IsSet)
            {
                CheckTiming();
                Snapshot();
                blanking.After(LineTime * (this[AWCR].Field(10, 0) + 1));
            }
            Raise(0);
        }

        private bool Enabled => this[GCR].Bit(LTDCEN);
        private bool LayerOn => Enabled && Active(L1CR).Bit(LEN);
        private uint Lines => this[TWCR].Field(10, 0) + 1;
        private long LineTime => Units.TimeOf(this[TWCR].Field(27, 16) + 1, panel.PixelHz);
        private bool InBlanking => blanking.Due - Now > LineTime * panel.Height;
        private uint DisplayStatus => InBlanking ? 0x4u : 0x3u;

        private uint Active(uint offset) => offset < L1End ? active[(offset - L1CR) / 4] : this[offset];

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
            blanking.After(LineTime * Lines);
            var linesAhead = (this[LIPCR] + Lines - this[AWCR].Field(10, 0) - 1) % Lines;
            line.After(LineTime * linesAhead);
            if(LayerOn)
            {
                Frame?.Read(Active(L1CFBAR), scanned);
                Require(screen.WhyDark != null || Memory.Same(scanned, shown),
                    "the frame on show was drawn on, which tears");
                (scanned, shown) = (shown, scanned);
            }
            if(this[SRCR].Bit(VBR))
            {
                Reload();
            }
        }

        private void Reload()
        {
            screen.Change();
            Latch();
            this[SRCR] = 0;
            Snapshot();
            Raise(RRIF);
        }

        private void Latch()
        {
            for(var offset = L1CR; offset < L1End; offset += 4)
            {
                active[(offset - L1CR) / 4] = this[offset];
            }
        }

        private Memory Frame => Board.MemoryAt(Active(L1CFBAR), shown.Length);

        private void Snapshot()
        {
            if(LayerOn && Require(Frame != null, "the frame is not in memory that is ready"))
            {
                CheckTiming();
                CheckLayer();
                Showing?.Invoke(Active(L1CFBAR), shown.Length);
                Frame.Read(Active(L1CFBAR), shown);
            }
        }

        private void CheckTiming()
        {
            Board.RequireRate("the pixel clock", pixelHz(), panel.PixelHz);
            Array.ForEach(panel.Wiring, wiring => wiring.Require());
            uint[] timing = { this[SSCR], this[BPCR], this[AWCR], this[TWCR] };
            Require(panel.Timings.Any(timing.SequenceEqual), "the timing is not the panel's");
            Require(this[GCR].Field(31, 28) == 0, "a signal's polarity is not the panel's");
        }

        private void CheckLayer()
        {
            uint Window(int high, int low) =>
                this[AWCR].Field(high, low) << 16 | this[BPCR].Field(high, low) + 1;
            var lineBytes = 2 * (uint)panel.Width;
            Require(Active(L1WHPCR) == Window(27, 16) && Active(L1WVPCR) == Window(10, 0),
                "the layer's window is not the active area");
            Require(Active(L1PFCR) == Rgb565 && Active(L1CACR) == 0xFF, "the layer is not opaque RGB565");
            Require(Active(L1CFBLR) == (lineBytes << 16 | lineBytes + panel.LineExtra) &&
                Active(L1CFBLNR) == panel.Height, "the layer's line length or count is wrong");
        }

        private sealed class LtdcScreen : Screen
        {
            public LtdcScreen(Ltdc ltdc) => this.ltdc = ltdc;

            public override string WhyDark =>
                ltdc.LayerOn ? ltdc.panel.WhyDark() : "the LTDC or its layer is off";

            public override long ScanTime => ltdc.LineTime * ltdc.Lines;

            public void Change()
            {
                AboutToChange();
                BytesSent += ltdc.shown.Length;
            }

            public override byte[] Picture()
            {
                var (panel, frame) = (ltdc.panel, ltdc.shown);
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

        private const uint SSCR = 0x08, BPCR = 0x0C, AWCR = 0x10, TWCR = 0x14, GCR = 0x18,
            SRCR = 0x24, IER = 0x34, ISR = 0x38, ICR = 0x3C, LIPCR = 0x40, CDSR = 0x48, L1CR = 0x84,
            L1WHPCR = 0x88, L1WVPCR = 0x8C, L1PFCR = 0x94, L1CACR = 0x98, L1BFCR = 0xA0,
            L1CFBAR = 0xAC, L1CFBLR = 0xB0, L1CFBLNR = 0xB4, L1End = 0xB8;
        private const uint LIF = 1, RRIF = 8, Rgb565 = 2;
        private const int LTDCEN = 0, LEN = 0, IMR = 0, VBR = 1, Irq = 88;

        private readonly Func<double> pixelHz;
        private readonly RgbPanel panel;
        private readonly LtdcScreen screen;
        private readonly Alarm blanking, line;
        private readonly uint[] active = new uint[(L1End - L1CR) / 4];
        private byte[] shown, scanned;
    }
}
