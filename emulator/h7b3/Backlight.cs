namespace Discade.H7
{
    // The backlight's switch on PA1: a plain output, or dimmed by channel 2 of TIM2. Any duty counts as lit.
    public sealed class Backlight : Block
    {
        public Backlight(Board board, Func<bool> timerOn) : base(board, "TIM2", 0x40000000, timerOn)
        {
            pin = board.Pins.Wire("backlight", "PA1", PinSetup.Output).Pin;
            board.Pins.Wire("dimming the backlight", "PA1", PinSetup.Alternate(Tim2));
        }

        public bool Lit => pin.Driven == true || pin.Setup is { Mode: PinMode.Alternate, Function: Tim2 } &&
            ClockOn && this[CR1].Bit(CEN) && this[CCER].Bit(CC2E) && this[CCR2] > 0;

        protected override uint Read(uint offset)
        {
            Prefer(offset != CNT, OnlyDims);
            return this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            Prefer(offset != DIER || value == 0, OnlyDims);
            this[offset] = value;
        }

        private const string OnlyDims = "its model only dims the backlight, and neither counts nor interrupts";
        private const uint CR1 = 0, DIER = 0x0C, CCER = 0x20, CNT = 0x24, CCR2 = 0x38, Tim2 = 1;
        private const int CEN = 0, CC2E = 4;

        private readonly Pin pin;
    }
}
