namespace Discade.F4
{
    // TIM2 to TIM7, counting up: an update at a steady rate, as a flag, an interrupt or the DAC's
    // trigger. Capture and compare are not modelled.
    public sealed class Timer : Block
    {
        public Timer(Board board, int number, int irq, Func<bool> clockOn, Func<double> clockHz)
            : base(board, $"TIM{number}", 0x40000000 + 0x400 * (uint)(number - 2), clockOn)
        {
            (this.irq, this.clockHz) = (irq, clockHz);
            largest = number is 2 or 5 ? uint.MaxValue : ushort.MaxValue;
            update = new Alarm(board, () =>
            {
                CatchUp();
                Schedule();
            });
        }

        // The rate of its trigger output, or 0.
        public double TriggerHz => Running && this[CR2].Field(6, 4) == MmsUpdate ? CountHz / Counts : 0;

        public event Action Changed;

        protected override void OnReset()
        {
            (this[ARR], prescaler) = (largest, 0);
            update.Cancel();
        }

        protected override uint Read(uint offset)
        {
            if(offset is SR or CNT && Running)
            {
                Board.Time.Polled();
            }
            CatchUp();
            return offset == CNT ? Count : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            CatchUp();
            Prefer(offset == SR || value <= (offset == PSC ? ushort.MaxValue : largest), "the value does not fit the register");
            var count = Count;
            this[offset] = offset == SR ? this[SR] & value : offset == EGR ? 0 : value & largest;
            var restarted = offset == EGR && value.Bit(UG);
            if(restarted)
            {
                prescaler = this[PSC];
                this[SR] |= this[CR1].Bit(URS) ? 0 : UIF;
            }
            if(restarted || offset is CR1 or CNT)
            {
                this[CNT] = restarted ? 0 : offset == CNT ? this[CNT] : count;
                zeroAt = Now - Units.TimeOf(this[CNT], CountHz);
            }
            Prefer(!Running || prescaler == this[PSC], "runs before an update event has loaded PSC");
            Prefer(offset != CCER || value == 0, "capture and compare are not modelled");
            Schedule();
            Changed?.Invoke();
        }

        private bool Running => this[CR1].Bit(CEN) && this[ARR] > 0;
        private double CountHz => clockHz() / (prescaler + 1);
        private double Counts => this[ARR] + 1.0;
        private long Period => Math.Max(Units.TimeOf(Counts, CountHz), 1);
        private uint Count => Running ? (uint)((Now - zeroAt) * CountHz / Units.Second) : this[CNT];

        // Updates are worked out when someone looks, so that a timer without an interrupt costs nothing.
        private void CatchUp()
        {
            if(Running && Now >= zeroAt + Period)
            {
                zeroAt = Now - (Now - zeroAt) % Period;
                (prescaler, this[CNT]) = (this[PSC], 0);
                this[SR] |= UIF;
                this[CR1] = this[CR1].With(CEN, !this[CR1].Bit(OPM));
            }
        }

        private void Schedule()
        {
            Board.SetIrq(irq, (this[SR] & this[DIER] & UIF) != 0);
            update.At(Running && (this[DIER] & UIF) != 0 ? zeroAt + Period : long.MaxValue);
        }

        private const uint CR1 = 0, CR2 = 4, DIER = 0x0C, SR = 0x10, EGR = 0x14, CCER = 0x20, CNT = 0x24,
            PSC = 0x28, ARR = 0x2C, MmsUpdate = 2, UIF = 1;
        private const int CEN = 0, URS = 2, OPM = 3, UG = 0;

        private readonly int irq;
        private readonly uint largest;
        private readonly Func<double> clockHz;
        private readonly Alarm update;
        private uint prescaler;
        private long zeroAt;
    }
}
