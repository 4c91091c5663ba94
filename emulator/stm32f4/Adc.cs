namespace Discade.F4
{
    // ADC1, started by software, one conversion at a time.
    public sealed class Adc : Block
    {
        // `measure` gives the 12-bit level of a channel.
        public Adc(Board board, Func<bool> clockOn, Func<double> busHz, Func<uint, uint> measure)
            : base(board, "ADC1", 0x40012000, clockOn)
        {
            this.busHz = busHz;
            done = new Alarm(board, () =>
            {
                var bits = 12 - 2 * (int)this[CR1].Field(25, 24);
                this[DR] = measure(Channel) >> 12 - bits << (this[CR2].Bit(ALIGN) ? 16 - bits : 0);
                this[SR] = this[SR].With(EOC, true);
                PreferWaking(this[CR1].Bit(EOCIE), "EOC");
                UpdateIrq();
            });
        }

        protected override uint Read(uint offset)
        {
            if(offset == SR && done.IsSet)
            {
                Board.Time.Polled();
            }
            this[SR] = offset == DR ? this[SR].With(EOC, false) : this[SR];
            UpdateIrq();
            return this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == CR2 && value.Bit(ADON) && !this[CR2].Bit(ADON))
            {
                settledAt = Now + SettlingTime;
            }
            Prefer(offset != SQR3 || !done.IsSet, "the channel was changed in mid-conversion, which an erratum spoils");
            this[offset] = offset == SR ? this[SR] & value : value;
            if(offset == CR2 && value.Bit(SWSTART))
            {
                Start();
            }
            UpdateIrq();
        }

        private void UpdateIrq() => Board.SetIrq(Irq, this[SR].Bit(EOC) && this[CR1].Bit(EOCIE));

        private uint Channel => this[SQR3].Field(4, 0);
        private double Hz => busHz() / (2 * this[CCR].Field(17, 16) + 2);

        private void Start()
        {
            this[CR2] = this[CR2].With(SWSTART, false);
            Require(this[SQR1].Field(23, 20) == 0 && !this[CR2].Bit(CONT), "scans and continuous conversion are not modelled");
            Require(this[CR2].Bit(ADON), "started while it is off");
            Prefer(Now >= settledAt, "started within 3 us of being switched on");
            Prefer(this[CR1].Field(25, 24) == 0 && !this[CR2].Bit(ALIGN), "not 12 bits, aligned right");
            Board.PreferRange("the ADC's clock", Hz, 0.6 * Units.MHz, 36 * Units.MHz);
            var cycles = SampleCycles[this[Channel < 10 ? SMPR2 : SMPR1] >> (int)(Channel % 10 * 3) & 7];
            Prefer(cycles > SampleCycles[0], "3 cycles of sampling let one channel bleed into the next");
            done.After(Units.TimeOf(cycles + ConversionCycles, Hz));
        }

        private const uint SR = 0, CR1 = 4, CR2 = 8, SMPR1 = 0x0C, SMPR2 = 0x10, SQR1 = 0x2C,
            SQR3 = 0x34, DR = 0x4C, CCR = 0x304;
        private const int EOC = 1, EOCIE = 5, ADON = 0, CONT = 1, ALIGN = 11, SWSTART = 30;
        private const int ConversionCycles = 12, Irq = 18;
        private const long SettlingTime = 3 * Units.Us;

        private static readonly int[] SampleCycles = { 3, 15, 28, 56, 84, 112, 144, 480 };

        private readonly Func<double> busHz;
        private readonly Alarm done;
        private long settledAt;
    }
}
