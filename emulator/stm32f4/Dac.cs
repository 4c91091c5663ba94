namespace Discade.F4
{
    // The one DAC channel (0 or 1) that the board leaves free, paced by a timer and fed by circular
    // DMA. It plays half of the buffer at a time.
    public sealed class Dac : Block
    {
        public Dac(Board board, Func<bool> clockOn, int channel, Wiring output, BasicTimer tim6,
            BasicTimer tim7) : base(board, "DAC", 0x40007400, clockOn)
        {
            (this.channel, this.output, this.tim6, this.tim7) = (channel, output, tim6, tim7);
            ring = new SoundRing(board);
            halfPlayed = new Alarm(board, NextHalf);
            tim6.Changed += Update;
            tim7.Changed += Update;
        }

        public DmaRequest Request => new($"DAC channel {channel + 1}",
            Address + (channel == 0 ? DHR12R1 : DHR12R2), 7, new[] { 5 + channel }, changed =>
            {
                stream = changed;
                Update();
            });

        protected override void OnReset() => stream = null;

        protected override void Write(uint offset, uint value)
        {
            this[offset] = value;
            Require(!this[CR].Bit(16 * (1 - channel)), $"the pin of channel {2 - channel} has another job");
            Update();
        }

        private uint Control => this[CR] >> 16 * channel;
        private int HalfBytes => stream.Items;
        private uint HalfAddress => stream.Source + (uint)(half * HalfBytes);

        private double TriggerHz => Control.Field(5, 3) switch
        {
            0 => tim6.TriggerHz,
            2 => tim7.TriggerHz,
            _ => 0,
        };

        private void Update()
        {
            if(stream == null || !stream.Enabled || (Control & Paced) != Paced || TriggerHz == 0)
            {
                halfPlayed.Cancel();
            }
            else if(!halfPlayed.IsSet)
            {
                Require(stream.Circular && stream.ItemBytes == 2, "its DMA is not a circle of 16-bit items");
                Require(!Control.Bit(BOFF), "its output buffer is off");
                Board.RequireRate("the sample rate", TriggerHz, SampleHz, 0.005);
                Board.Speaker.SampleHz = SampleHz;
                stream.Remaining = () => (uint)((1 - half) * stream.Items / 2 +
                    Math.Ceiling((halfPlayed.Due - Now) * TriggerHz / Units.Second));
                half = 0;
                EnterHalf(unserved: false);
            }
        }

        private void EnterHalf(bool unserved)
        {
            output.Require();
            ring.Enter(half, stream.Memory, HalfAddress, HalfBytes, unserved);
            halfPlayed.After(Units.TimeOf(stream.Items / 2, TriggerHz));
        }

        private void NextHalf()
        {
            var played = ring.Leave(half, stream.Memory, HalfAddress);
            for(var i = 0; i < played.Length; i += 2)
            {
                var level = BitConverter.ToUInt16(played, i);
                Require(level <= 0xFFF, "a sample has more than 12 bits");
                Board.Speaker.Samples.Add((short)((level - 0x800) * 16));
            }
            var unserved = (stream.Flags & (half == 0 ? Dma.Stream.Done : Dma.Stream.HalfDone)) != 0;
            stream.Raise(half == 0 ? Dma.Stream.HalfDone : Dma.Stream.Done);
            half = 1 - half;
            EnterHalf(unserved);
        }

        private const uint CR = 0, DHR12R1 = 0x08, DHR12R2 = 0x14;
        private const uint Paced = 0x1005; // DMAEN, TEN and EN
        private const int BOFF = 1;
        private const double SampleHz = 22050;

        private readonly int channel;
        private readonly Wiring output;
        private readonly BasicTimer tim6, tim7;
        private readonly SoundRing ring;
        private readonly Alarm halfPlayed;
        private Dma.Stream stream;
        private int half;
    }
}
