namespace Discade.F4
{
    // ADC1, started by software: one regular conversion, or a scan of injected ones.
    public sealed class Adc : Block
    {
        // `measure` gives the 12-bit level of a channel.
        public Adc(Board board, Func<bool> clockOn, Func<double> busHz, Func<uint, uint> measure)
            : base(board, "ADC1", 0x40012000, clockOn)
        {
            (this.busHz, this.measure) = (busHz, measure);
            regular = new Alarm(board, () =>
            {
                this[DR] = measure(this[SQR3].Field(4, 0));
                this[SR] = this[SR].With(EOC, true);
            });
            injected = new Alarm(board, FinishInjected);
        }

        protected override uint Read(uint offset)
        {
            if(offset == SR && (regular.IsSet || injected.IsSet))
            {
                Board.Time.Polled();
            }
            this[SR] = offset == DR ? this[SR].With(EOC, false) : this[SR];
            return this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == CR2 && value.Bit(ADON) && !this[CR2].Bit(ADON))
            {
                settledAt = Now + SettlingTime;
            }
            this[offset] = offset == SR ? this[SR] & value : value;
            if(offset == CR2 && value.Bit(SWSTART))
            {
                Require(this[SQR1].Field(23, 20) == 0, "a regular scan needs DMA, which is not modelled");
                Start(regular, new[] { this[SQR3].Field(4, 0) });
            }
            if(offset == CR2 && value.Bit(JSWSTART))
            {
                Start(injected, InjectedChannels);
            }
        }

        private double Hz => busHz() / (2 * this[CCR].Field(17, 16) + 2);

        // A short sequence uses the last of JSQR's four places.
        private uint[] InjectedChannels => Enumerable.Range(0, 4).Skip(3 - (int)this[JSQR].Field(21, 20))
            .Take(this[CR1].Bit(SCAN) ? 4 : 1).Select(i => this[JSQR].Field(5 * i + 4, 5 * i)).ToArray();

        private void Start(Alarm done, uint[] channels)
        {
            this[CR2] = this[CR2].With(SWSTART, false).With(JSWSTART, false);
            Require(this[CR2].Bit(ADON) && Now >= settledAt, "started within 3 us of being switched on");
            Require(this[CR1].Field(25, 24) == 0 && !this[CR2].Bit(ALIGN), "not 12 bits, aligned right");
            Board.RequireRange("the ADC's clock", Hz, 0.6 * Units.MHz, 36 * Units.MHz);
            var cycles = channels.Select(c => SampleCycles[this[c < 10 ? SMPR2 : SMPR1] >> (int)(c % 10 * 3) & 7]);
            Require(cycles.Min() > SampleCycles[0], "3 cycles of sampling let one channel bleed into the next");
            done.After(Units.TimeOf(cycles.Sum(c => c + ConversionCycles), Hz));
        }

        private void FinishInjected()
        {
            var result = JDR1;
            foreach(var channel in InjectedChannels)
            {
                this[result] = measure(channel);
                result += 4;
            }
            this[SR] = this[SR].With(JEOC, true);
        }

        private const uint SR = 0, CR1 = 4, CR2 = 8, SMPR1 = 0x0C, SMPR2 = 0x10, SQR1 = 0x2C,
            SQR3 = 0x34, JSQR = 0x38, JDR1 = 0x3C, DR = 0x4C, CCR = 0x304;
        private const int EOC = 1, JEOC = 2, SCAN = 8, ADON = 0, ALIGN = 11, JSWSTART = 22, SWSTART = 30;
        private const int ConversionCycles = 12;
        private const long SettlingTime = 3 * Units.Us;

        private static readonly int[] SampleCycles = { 3, 15, 28, 56, 84, 112, 144, 480 };

        private readonly Func<double> busHz;
        private readonly Func<uint, uint> measure;
        private readonly Alarm regular, injected;
        private long settledAt;
    }
}
