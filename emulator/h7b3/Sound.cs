namespace Discade.H7
{
    // Where one channel of a DMA controller keeps its registers and bits. Its count, peripheral and
    // memory addresses follow `Control`. `Mode`, under `ModeMask`, is 16-bit items from memory.
    // `Flags` and `Enables` are for the first and the second half. `ClearsAll` is a bit of `Clear`
    // that stands for both flags. A `Stream` flags itself complete when it is stopped.
    public record DmaChannel(uint Status, uint Clear, uint ClearsAll, uint Control, uint ModeMask, uint Mode,
        int Circular, int[] Flags, int[] Enables, bool Stream, int Irq, Func<uint> Request, Func<Memory, bool> Reaches);

    // A DMA controller, of which one channel plays a ring of stereo samples, half by half.
    public sealed class SoundDma : Block
    {
        public SoundDma(Board board, string name, uint address, Func<bool> clockOn, DmaChannel channel, Cache cache)
            : base(board, name, address, clockOn)
        {
            (this.channel, this.cache) = (channel, cache);
            halfPlayed = new Alarm(board, NextHalf);
        }

        public bool Enabled => this[channel.Control].Bit(EN);

        // Called by a transmitter as it starts its clocks, and with null as it stops them.
        public void Serve(Transmitter started)
        {
            transmitter = started;
            Prefer(started == null || Enabled, "the channel is off as its transmitter starts");
            FollowSwitches();
        }

        protected override void OnReset()
        {
            halfPlayed.Cancel();
            transmitter = null;
        }

        protected override uint Read(uint offset) => offset == Count && halfPlayed.IsSet ?
            (uint)(((1 - half) * halfTime + halfPlayed.Due - Now) * HalfBytes / (2 * halfTime)) : this[offset];

        protected override void Write(uint offset, uint value)
        {
            if(offset == channel.Clear)
            {
                this[channel.Status] &= ~value & ~((value & channel.ClearsAll) != 0 ? BothFlags : 0);
            }
            else if(offset == channel.Control)
            {
                if(!Enabled && value.Bit(EN))
                {
                    Prefer((this[channel.Status] & BothFlags) == 0, "the channel was started with its last flags still set");
                    Board.Barriers.ExpectRecent(Name);
                }
                this[channel.Status] |= channel.Stream && Enabled && !value.Bit(EN) ? 1u << channel.Flags[1] : 0;
                this[offset] = value;
                FollowSwitches();
            }
            else
            {
                var own = offset - channel.Control < (channel.Stream ? StreamBytes : ChannelBytes);
                Prefer(own, "a channel was set up that carries no sound, and has no model");
                this[offset] = Prefer(!own || !Enabled || offset > channel.Control + 12,
                    "set up while it runs, which it ignores") ? value : this[offset];
            }
            UpdateIrq();
        }

        private uint Count => channel.Control + 4;
        private uint Source => this[channel.Control + 12];
        private int HalfBytes => (int)this[Count].Field(15, 0);
        private uint HalfAddress => Source + (uint)(half * HalfBytes);
        private uint BothFlags => 1u << channel.Flags[0] | 1u << channel.Flags[1];

        private bool Flagged(int which) => this[channel.Status].Bit(channel.Flags[which]);

        private void FollowSwitches()
        {
            if(transmitter == null || !Enabled)
            {
                halfPlayed.Cancel();
            }
            else if(!halfPlayed.IsSet)
            {
                Require(channel.Request() == transmitter.Request && this[channel.Control + 8] == transmitter.DataRegister,
                    "the channel does not serve the transmitter");
                Require((this[channel.Control] & channel.ModeMask) == channel.Mode && HalfBytes > 0 && HalfBytes % FrameBytes == 0,
                    "the channel does not send two halves of 16-bit stereo from memory");
                memory = Board.MemoryAt(Source, 2 * HalfBytes);
                Require(memory != null && channel.Reaches(memory), $"cannot reach the memory at 0x{Source:X8}");
                // Another image may well mean to play the same samples again.
                ring = Board.Firmware.IsOurs ? new SoundRing(Board) : null;
                (half, halfTime) = (0, Units.TimeOf(HalfBytes / FrameBytes, transmitter.FrameHz));
                EnterHalf();
            }
        }

        private void EnterHalf()
        {
            cache.ReadBehind(Name, HalfAddress, HalfBytes);
            ring?.Enter(half, memory, HalfAddress, HalfBytes, unserved: Flagged(half));
            halfPlayed.After(halfTime);
        }

        private void NextHalf()
        {
            transmitter.Send(ring?.Leave(half, memory, HalfAddress) ?? memory.Read(HalfAddress, HalfBytes));
            this[channel.Status] |= 1u << channel.Flags[half];
            UpdateIrq();
            half = 1 - half;
            if(half == 0 && !this[channel.Control].Bit(channel.Circular))
            {
                (this[channel.Control], this[Count]) = (this[channel.Control].With(EN, false), 0);
                return;
            }
            EnterHalf();
        }

        private void UpdateIrq() => Board.SetIrq(channel.Irq, Interrupts(0) || Interrupts(1));

        private bool Interrupts(int which) => Flagged(which) && this[channel.Control].Bit(channel.Enables[which]);

        private const int EN = 0, FrameBytes = 4, StreamBytes = 24, ChannelBytes = 20;

        private readonly DmaChannel channel;
        private readonly Cache cache;
        private readonly Alarm halfPlayed;
        private Transmitter transmitter;
        private Memory memory;
        private SoundRing ring;
        private int half;
        private long halfTime;
    }

    // An I2S master that can feed the codec, with samples from a DMA channel.
    public abstract class Transmitter : Block
    {
        protected Transmitter(Board board, string name, uint address, Func<bool> clockOn, string pins, uint function,
            SoundDma dma, Cs42l51 codec) : base(board, name, address, clockOn)
        {
            (Dma, this.codec) = (dma, codec);
            Wiring = board.Pins.Wire(name, pins, PinSetup.Alternate(function, speed: 1));
            codec.Feeds.Add(this);
        }

        public Wiring Wiring { get; }
        public abstract uint Request { get; }
        public abstract uint DataRegister { get; }

        // 0 while its clocks stand still.
        public double FrameHz { get; private set; }

        public void Send(byte[] frames)
        {
            Wiring.Require();
            codec.Play(this, frames);
        }

        protected SoundDma Dma { get; }

        protected override void OnReset() => Stop();

        protected void Start(bool isPlainI2s, double frameHz)
        {
            Wiring.Require();
            Require(isPlainI2s, "it does not send 16-bit I2S with a master clock");
            FrameHz = frameHz;
            codec.ClocksStarted(this);
            Dma.Serve(this);
        }

        protected void Stop()
        {
            if(FrameHz > 0)
            {
                FrameHz = 0;
                codec.ClocksStopped();
                Dma.Serve(null);
            }
        }

        private readonly Cs42l51 codec;
    }

    // SPI6 as an I2S master.
    public sealed class I2s : Transmitter
    {
        public I2s(Board board, Func<bool> clockOn, Func<double> kernelHz, SoundDma dma, Cs42l51 codec)
            : base(board, "I2S6", 0x58001400, clockOn, "PA0 PA3 PG13-14", 5, dma, codec) => this.kernelHz = kernelHz;

        public override uint Request => 12;
        public override uint DataRegister => Address + TXDR;

        protected override void Write(uint offset, uint value)
        {
            var enabled = this[CR1].Bit(SPE);
            Require(offset != I2SCFGR || !enabled, "its format was set while it is enabled");
            this[offset] = value;
            if(offset == CR1 && (value.Bit(CSUSP) || enabled && !value.Bit(SPE)))
            {
                this[CR1] = value.With(CSUSP, false).With(CSTART, false);
                Stop();
            }
            else if(offset == CR1 && value.Bit(CSTART) && FrameHz == 0)
            {
                Require(enabled && this[CFG1].Bit(TXDMAEN), "started before it and its DMA were enabled");
                var divider = Math.Max(2 * this[I2SCFGR].Field(23, 16) + this[I2SCFGR].Field(24, 24), 1);
                Start((this[I2SCFGR] & ~Divider) == Format, kernelHz() / divider / 256);
            }
        }

        private const uint CR1 = 0, CFG1 = 8, TXDR = 0x20, I2SCFGR = 0x50;
        private const uint Divider = 0x01FF0000, Format = 0x02000005;
        private const int SPE = 0, CSTART = 9, CSUSP = 10, TXDMAEN = 15;

        private readonly Func<double> kernelHz;
    }

    // Block A of SAI1 as an I2S master.
    public sealed class Sai : Transmitter
    {
        public Sai(Board board, Func<bool> clockOn, Func<double> kernelHz, SoundDma dma, Cs42l51 codec)
            : base(board, "SAI1", 0x40015800, clockOn, "PE4-6 PG7", 6, dma, codec) => this.kernelHz = kernelHz;

        public override uint Request => 87;
        public override uint DataRegister => Address + DR;

        protected override uint Read(uint offset) => offset == SR ? (Filled ? FifoFull : 0) : this[offset];

        protected override void Write(uint offset, uint value)
        {
            var before = this[CR1];
            Prefer(!before.Bit(SAIEN) || offset is not (FRCR or SLOTR) && (offset != CR1 || ((before ^ value) & ~Switches) == 0),
                "set up while it is enabled");
            filledAt = offset == CR1 && !before.Bit(DMAEN) ? Now + FillTime : filledAt;
            this[offset] = value;
            if(offset == CR1 && !value.Bit(SAIEN))
            {
                Stop();
            }
            else if(offset == CR1 && !before.Bit(SAIEN))
            {
                Prefer(Filled, "started before DMA had filled its FIFO");
                Prefer(this[CR2].Field(2, 0) != 0, "it asks for samples only once its FIFO is empty");
                Start((value & ~Divider & ~Switches) == Format && this[FRCR] == 0x00050F1F && this[SLOTR] == 0x00030140,
                    kernelHz() / Math.Max(value.Field(25, 20), 1) / 256);
            }
        }

        private bool Filled => this[CR1].Bit(DMAEN) && Dma.Enabled && Now >= filledAt;

        private const uint CR1 = 4, CR2 = 8, FRCR = 0x0C, SLOTR = 0x10, SR = 0x18, DR = 0x20;
        private const uint Divider = 0x03F00000, Switches = 1 << SAIEN | 1 << DMAEN, Format = 0x08002280, FifoFull = 5 << 16;
        private const int SAIEN = 16, DMAEN = 17;
        private const long FillTime = Units.Us;

        private readonly Func<double> kernelHz;
        private long filledAt;
    }
}
