namespace Discade.H7
{
    // Where one channel of a DMA controller keeps its registers and bits. Its count, peripheral and
    // memory addresses follow `Control`. `Mode`, under `ModeMask`, is a circle of 16-bit items from
    // memory. `Flags` and `Enables` are for the first and the second half.
    public record DmaChannel(uint Status, uint Clear, uint Control, uint ModeMask, uint Mode,
        int[] Flags, int[] Enables, int Irq, Func<uint> Request, Func<Memory, bool> Reaches);

    // A DMA controller, of which one channel plays a ring of stereo samples, half by half.
    public sealed class SoundDma : Block
    {
        public SoundDma(Board board, string name, uint address, Func<bool> clockOn, DmaChannel channel,
            Cache cache, Cs42l51 codec) : base(board, name, address, clockOn)
        {
            (this.channel, this.cache, this.codec) = (channel, cache, codec);
            halfPlayed = new Alarm(board, NextHalf);
        }

        // Called by the transmitter that makes `request`, as it starts its clocks.
        public void Play(uint request, uint dataRegister, double frameHz)
        {
            Require(this[channel.Control].Bit(EN), "the channel is off as its transmitter starts");
            Require(channel.Request() == request && this[channel.Control + 8] == dataRegister,
                "the channel does not serve the transmitter");
            Require((this[channel.Control] & channel.ModeMask) == channel.Mode && HalfBytes % FrameBytes == 0,
                "the channel is not a circle of 16-bit items from memory");
            Require(!codec.HasClocks, "both of the codec's feeds are running");
            Board.RequireRate("the sample rate", frameHz, FrameHz, 0.001);
            memory = Board.MemoryAt(Source, 2 * HalfBytes);
            if(Require(memory != null && channel.Reaches(memory), $"cannot reach the memory at 0x{Source:X8}"))
            {
                cache.RequireUncached(Name, Source, 2 * HalfBytes);
                Board.Speaker.SampleHz = FrameHz;
                codec.HasClocks = true;
                (ring, half, halfTime) = (new SoundRing(Board), 0, Units.TimeOf(HalfBytes / FrameBytes, frameHz));
                EnterHalf();
            }
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == channel.Clear)
            {
                this[channel.Status] &= ~value;
            }
            else
            {
                Require(offset - channel.Control < 16, "the wrong channel was set up");
                Require(offset == channel.Control || !this[channel.Control].Bit(EN), "set up while it runs");
                this[offset] = value;
            }
            UpdateIrq();
        }

        private uint Source => this[channel.Control + 12];
        private int HalfBytes => (int)this[channel.Control + 4].Field(15, 0);
        private uint HalfAddress => Source + (uint)(half * HalfBytes);

        private bool Flagged(int which) => this[channel.Status].Bit(channel.Flags[which]);

        private void EnterHalf()
        {
            ring.Enter(half, memory, HalfAddress, HalfBytes, unserved: Flagged(half));
            halfPlayed.After(halfTime);
        }

        private void NextHalf()
        {
            var played = ring.Leave(half, memory, HalfAddress);
            var heard = codec.WhySilent == null;
            for(var at = 0; at < played.Length; at += FrameBytes)
            {
                var mean = (BitConverter.ToInt16(played, at) + BitConverter.ToInt16(played, at + 2)) / 2;
                Board.Speaker.Samples.Add((short)(heard ? mean : 0));
                if(mean != 0 && !heard && codec.Fitted && Now - Board.ResetAt > Units.Second)
                {
                    Fail($"the codec is sent sound, but {codec.WhySilent}");
                }
            }
            this[channel.Status] |= 1u << channel.Flags[half];
            UpdateIrq();
            half = 1 - half;
            EnterHalf();
        }

        private void UpdateIrq() => Board.SetIrq(channel.Irq, Interrupts(0) || Interrupts(1));

        private bool Interrupts(int which) => Flagged(which) && this[channel.Control].Bit(channel.Enables[which]);

        private const int EN = 0, FrameBytes = 4;
        private const double FrameHz = 44100;

        private readonly DmaChannel channel;
        private readonly Cache cache;
        private readonly Cs42l51 codec;
        private readonly Alarm halfPlayed;
        private Memory memory;
        private SoundRing ring;
        private int half;
        private long halfTime;
    }

    // SPI6 as an I2S master.
    public sealed class I2s : Block
    {
        public I2s(Board board, Func<bool> clockOn, Func<double> kernelHz, SoundDma dma)
            : base(board, "I2S6", 0x58001400, clockOn)
        {
            (this.kernelHz, this.dma) = (kernelHz, dma);
            Wiring = board.Pins.Wire("I2S6", "PA0 PA3 PG13-14", PinSetup.Alternate(5, speed: 1));
        }

        public Wiring Wiring { get; }

        protected override void Write(uint offset, uint value)
        {
            var enabled = this[CR1].Bit(SPE);
            Require(offset != I2SCFGR || !enabled, "its format was set while it is enabled");
            this[offset] = value;
            if(offset == CR1 && value.Bit(CSTART))
            {
                Wiring.Require();
                Require(enabled && this[CFG1].Bit(TXDMAEN), "started before it and its DMA were enabled");
                Require((this[I2SCFGR] & ~Divider) == Format, "it does not send 16-bit I2S with a master clock");
                var divider = Math.Max(2 * this[I2SCFGR].Field(23, 16) + this[I2SCFGR].Field(24, 24), 1);
                dma.Play(Request, Address + TXDR, kernelHz() / divider / 256);
            }
        }

        private const uint CR1 = 0, CFG1 = 8, TXDR = 0x20, I2SCFGR = 0x50;
        private const uint Divider = 0x01FF0000, Format = 0x02000005, Request = 12;
        private const int SPE = 0, CSTART = 9, TXDMAEN = 15;

        private readonly Func<double> kernelHz;
        private readonly SoundDma dma;
    }

    // Block A of SAI1 as an I2S master.
    public sealed class Sai : Block
    {
        public Sai(Board board, Func<bool> clockOn, Func<double> kernelHz, SoundDma dma)
            : base(board, "SAI1", 0x40015800, clockOn)
        {
            (this.kernelHz, this.dma) = (kernelHz, dma);
            Wiring = board.Pins.Wire("SAI1", "PE4-6 PG7", PinSetup.Alternate(6, speed: 1));
        }

        public Wiring Wiring { get; }

        protected override void Write(uint offset, uint value)
        {
            var before = this[CR1];
            Require(!before.Bit(SAIEN), "set up while it is enabled");
            this[offset] = value;
            if(offset == CR1 && value.Bit(SAIEN))
            {
                Wiring.Require();
                Require(before.Bit(DMAEN), "started before DMA had filled its FIFO");
                Require((value & ~Divider) == Format && this[FRCR] == 0x00050F1F && this[SLOTR] == 0x00030140,
                    "it does not send 16-bit I2S with a master clock");
                dma.Play(Request, Address + DR, kernelHz() / Math.Max(value.Field(25, 20), 1) / 256);
            }
        }

        private const uint CR1 = 4, FRCR = 0x0C, SLOTR = 0x10, DR = 0x20;
        private const uint Divider = 0x03F00000, Format = 0x08032280, Request = 87;
        private const int SAIEN = 16, DMAEN = 17;

        private readonly Func<double> kernelHz;
        private readonly SoundDma dma;
    }
}
