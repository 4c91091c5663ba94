namespace Discade.F4
{
    // TIM6 or TIM7: an update at a steady rate, as an interrupt or as the DAC's trigger.
    public sealed class BasicTimer : Block
    {
        public BasicTimer(Board board, string name, uint address, int irq, Func<bool> clockOn,
            Func<double> clockHz) : base(board, name, address, clockOn)
        {
            (this.irq, this.clockHz) = (irq, clockHz);
            update = new Alarm(board, () =>
            {
                update.After(Period);
                Raise(1);
            });
        }

        // The rate of its trigger output, or 0.
        public double TriggerHz => Running && this[CR2].Field(6, 4) == MmsUpdate ? UpdateHz : 0;

        public event Action Changed;

        protected override void OnReset() => (this[ARR], prescaler) = (0xFFFF, 0);

        protected override void Write(uint offset, uint value)
        {
            this[offset] = offset == SR ? this[SR] & value : value.Field(15, 0);
            Require(offset is not (PSC or ARR) || value <= 0xFFFF, "the value does not fit 16 bits");
            if(offset == EGR && value.Bit(0))
            {
                prescaler = this[PSC];
                Raise(this[CR1].Bit(URS) ? 0u : 1u);
            }
            Require(!Running || prescaler == this[PSC], "started before an update event has loaded PSC");
            if(!Running || !this[DIER].Bit(0))
            {
                update.Cancel();
            }
            else if(!update.IsSet)
            {
                update.After(Period);
            }
            Raise(0);
            Changed?.Invoke();
        }

        private bool Running => this[CR1].Bit(0);
        private double UpdateHz => clockHz() / (prescaler + 1) / (this[ARR] + 1);
        private long Period => Units.TimeOf(1, UpdateHz);

        private void Raise(uint flag)
        {
            this[SR] |= flag;
            Board.SetIrq(irq, (this[SR] & this[DIER]).Bit(0));
        }

        private const uint CR1 = 0, CR2 = 4, DIER = 0x0C, SR = 0x10, EGR = 0x14, PSC = 0x28,
            ARR = 0x2C, MmsUpdate = 2;
        private const int URS = 2;

        private readonly int irq;
        private readonly Func<double> clockHz;
        private readonly Alarm update;
        private uint prescaler;
    }
}
