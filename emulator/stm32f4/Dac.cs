namespace Discade.F4
{
    // The one DAC channel (0 or 1) that the board leaves free. Paced by a timer and fed by circular
    // DMA, it plays half of the buffer at a time. Written to directly, it holds each level.
    public sealed class Dac : Block
    {
        // `triggers` has a timer, or null, for each value of TSEL.
        public Dac(Board board, Func<bool> clockOn, int channel, Wiring output, Timer[] triggers)
            : base(board, "DAC", 0x40007400, clockOn)
        {
            (this.channel, this.output, this.triggers) = (channel, output, triggers);
            ring = new SoundRing(board);
            halfPlayed = new Alarm(board, NextHalf);
            foreach(var timer in triggers.Where(timer => timer != null))
            {
                timer.Changed += Update;
            }
        }

        public bool IsPlaying => halfPlayed.IsSet;

        public DmaRequest Request => new($"DAC channel {channel + 1}",
            Address + (channel == 0 ? DHR12R1 : DHR12R2), 7, new[] { 5 + channel }, changed =>
            {
                stream = changed;
                Update();
            });

        protected override void OnReset()
        {
            (stream, heldUntil) = (null, null);
            halfPlayed.Cancel();
        }

        protected override void Write(uint offset, uint value)
        {
            var before = Control;
            this[offset] = value;
            Prefer(!this[CR].Bit(16 * (1 - channel)), $"the pin of channel {2 - channel} has another job");
            Prefer(!before.Bit(EN) || before.Field(5, 3) == Control.Field(5, 3), "the trigger was chosen while it is on");
            uint? level = (offset - (channel == 0 ? DHR12R1 : DHR12R2)) switch
            {
                0 => value.Field(11, 0),
                4 => value.Field(15, 4),
                8 => value.Field(7, 0) << 4,
                _ => null,
            };
            if(level != null && Control.Bit(EN) && !IsPlaying)
            {
                Hold(level.Value);
            }
            Update();
        }

        // Records the level before this one, for as long as it was on the pin.
        private void Hold(uint level)
        {
            output.Require();
            Board.Speaker.SampleHz = SampleHz;
            for(heldUntil ??= Now; heldUntil < Now; heldUntil += Units.Second / SampleHz)
            {
                Play(held);
            }
            held = level;
        }

        private void Play(uint level) => Board.Speaker.Samples.Add((short)((level.Field(11, 0) - Middle) * 16));

        private uint Control => this[CR] >> 16 * channel;
        private int HalfBytes => stream.Items;
        private uint HalfAddress => stream.Source + (uint)(half * HalfBytes);

        private double TriggerHz => triggers[Control.Field(5, 3)]?.TriggerHz ?? 0;

        private void Update()
        {
            if(stream == null || !stream.Enabled || (Control & Paced) != Paced || TriggerHz == 0)
            {
                halfPlayed.Cancel();
            }
            else if(!halfPlayed.IsSet)
            {
                Require(stream.Circular && stream.ItemBytes == 2, "its DMA is not a circle of 16-bit items");
                Prefer(!Control.Bit(BOFF), "its output buffer is off");
                Board.PreferRate("the sample rate", TriggerHz, SampleHz, 0.005);
                Board.Speaker.SampleHz = Board.Firmware.IsOurs ? SampleHz : TriggerHz;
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
                Prefer(level <= 0xFFF, "a sample has more than 12 bits");
                Play(level);
            }
            var unserved = (stream.Flags & (half == 0 ? Dma.Stream.Done : Dma.Stream.HalfDone)) != 0;
            stream.Raise(half == 0 ? Dma.Stream.HalfDone : Dma.Stream.Done);
            half = 1 - half;
            EnterHalf(unserved);
        }

        private const uint CR = 0, DHR12R1 = 0x08, DHR12R2 = 0x14, Middle = 0x800;
        private const uint Paced = 0x1005; // DMAEN, TEN and EN
        private const int EN = 0, BOFF = 1;
        private const double SampleHz = 22050;

        private readonly int channel;
        private readonly Wiring output;
        private readonly Timer[] triggers;
        private readonly SoundRing ring;
        private readonly Alarm halfPlayed;
        private Dma.Stream stream;
        private int half;
        private uint held;
        private double? heldUntil;
    }
}
