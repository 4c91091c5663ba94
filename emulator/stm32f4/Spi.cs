namespace Discade.F4
{
    // An SPI master that sends to the panel, and receives zeros. Every frame takes its real time on the wire.
    public sealed class Spi : Block
    {
        public Spi(Board board, string name, uint address, Func<bool> clockOn, Func<double> busHz,
            Wiring wiring, Ili9341 panel) : base(board, name, address, clockOn)
        {
            (this.busHz, this.wiring, this.panel) = (busHz, wiring, panel);
            dmaDone = new Alarm(board, FinishDma);
            panel.ControlMoved += pin => Prefer(Now >= idleAt, $"{pin} moved while bits are still going out");
        }

        // It asks for no data until the next stream that is started has been stopped.
        public void StallNextTransfer() => stallsNext = true;

        public DmaRequest Request(uint channel, params int[] streams) =>
            new($"{Name}_TX", Address + DR, channel, streams, changed =>
            {
                (stream, stalls, stallsNext) = (changed, stallsNext && changed.Enabled, stallsNext && !changed.Enabled);
                Prefer(!stream.Enabled || !this[CR2].Bit(TXDMAEN), "it asks for DMA before the stream is started");
                UpdateDma();
            });

        protected override void OnReset() => (idleAt, stream, unread) = (0, null, false);

        protected override uint Read(uint offset)
        {
            if(offset != SR)
            {
                unread &= offset != DR;
                return offset == DR ? 0 : this[offset];
            }
            if(Now < idleAt)
            {
                Board.Time.Polled(HasRoom ? idleAt : idleAt - TimeOf(1));
            }
            return 0u.With(TXE, HasRoom).With(BSY, Now < idleAt).With(RXNE, unread && Now >= idleAt);
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == DR)
            {
                Require(HasRoom, "a frame was written over one that is still waiting");
                Occupy(1);
                Deliver(BitConverter.GetBytes(value)[..FrameBytes]);
                return;
            }
            if(offset == CR1 && value != this[CR1])
            {
                Prefer(Now >= idleAt, "CR1 was changed while bits are still going out");
                Prefer(!(this[CR1] | value).Bit(SPE) || ((value ^ this[CR1]) & Format) == 0,
                    "the rate or frame was changed while it is enabled");
            }
            this[offset] = value;
            UpdateDma();
        }

        private int FrameBytes => this[CR1].Bit(DFF) ? 2 : 1;
        private double Hz => busHz() / (2 << (int)this[CR1].Field(5, 3));
        private long TimeOf(int frames) => Units.TimeOf(8.0 * FrameBytes * frames, Hz);
        private bool HasRoom => Now >= idleAt - TimeOf(1);

        private void Occupy(int frames)
        {
            Require((this[CR1] & ModeBits) is PlainMaster or (PlainMaster | Mode3),
                "not an enabled master in mode 0 or 3, high bit first, with SSM and SSI");
            wiring.Require();
            (idleAt, unread) = (Math.Max(idleAt, Now) + TimeOf(frames), true);
        }

        private void UpdateDma()
        {
            var wanted = stream != null && stream.Enabled && this[CR2].Bit(TXDMAEN) && this[CR1].Bit(SPE) && !stalls;
            if(wanted && !dmaDone.IsSet)
            {
                Require(stream.ItemBytes == FrameBytes, "DMA's items are not the size of a frame");
                sending = stream.Memory.Read(stream.Source, stream.Items * stream.ItemBytes);
                Occupy(stream.Items);
                // DMA is done when it has handed over the last frame, with two still to go out.
                dmaDone.At(Math.Max(idleAt - TimeOf(2), Now + 1));
                stream.Remaining = () => (uint)(Math.Max(dmaDone.Due - Now, 0) / TimeOf(1));
            }
            Require(wanted || !dmaDone.IsSet, "a DMA transfer was cut short");
        }

        private void FinishDma()
        {
            Require(Memory.Same(sending, stream.Memory.Read(stream.Source, sending.Length)),
                "a strip was changed while DMA is still sending it");
            Deliver(sending);
            stream.Finish();
        }

        // A 16-bit frame goes out high byte first.
        private void Deliver(byte[] frames)
        {
            for(var i = 0; FrameBytes == 2 && i < frames.Length; i += 2)
            {
                (frames[i], frames[i + 1]) = (frames[i + 1], frames[i]);
            }
            panel.Receive(frames, Hz);
        }

        private const uint CR1 = 0, CR2 = 4, SR = 8, DR = 0x0C;
        private const int SPE = 6, DFF = 11, TXDMAEN = 1, RXNE = 0, TXE = 1, BSY = 7;
        private const uint ModeBits = 0x27C7, PlainMaster = 0x0344, Mode3 = 0x0003, Format = 0x08BB;

        private readonly Func<double> busHz;
        private readonly Wiring wiring;
        private readonly Ili9341 panel;
        private readonly Alarm dmaDone;
        private Dma.Stream stream;
        private byte[] sending;
        private long idleAt;
        private bool unread, stalls, stallsNext;
    }
}
