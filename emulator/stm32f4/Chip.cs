namespace Discade.F4
{
    // What the two STM32F4 boards share.
    public abstract class Chip : Board
    {
        // Code flash ends where the save area begins.
        protected Chip(Machine machine, double fastestHz, uint sramBytes, uint saveAddress, uint idCode)
            : base(machine, "cortex-m4f", mpuRegions: 8, Mips, saveAddress - FlashAddress)
        {
            AddRam("SRAM", 0x20000000, sramBytes);
            AddRam("CCM", 0x10000000, 64 * 1024);
            Rcc = new Clocks(this, fastestHz);
            for(var port = 0; port < 8; port++)
            {
                _ = new Gpio(this, (char)('A' + port), 0x40020000 + 0x400 * (uint)port,
                    Rcc.Gate(Clocks.AHB1, port), PinMode.Input);
            }
            Dma1 = new Dma(this, "DMA1", 0x40026000, Rcc.Gate(Clocks.AHB1, 21), new[] { 11, 12, 13, 14, 15, 16, 17, 47 });
            Dma2 = new Dma(this, "DMA2", 0x40026400, Rcc.Gate(Clocks.AHB1, 22), new[] { 56, 57, 58, 59, 60, 68, 69, 70 });
            _ = new Rng(this, 0x50060800, Rcc.Gate(Clocks.AHB2, 6), () => Rcc.RngHz, conditioned: false);
            _ = new Watchdog(this, 0x40003000, fastestHz: 47 * Units.KHz);
            Identity = new DebugUnit(this, 0xE0042000, idCode);
            userButton = Pins.Wire("user button", "PA0", PinSetup.Input(Pull.None));
            userButton.Pin.External = false;
        }

        public override void Apply(Input input) => userButton.Pin.External = input.Menu;

        public override void CheckRunning() => userButton.Require();

        protected Clocks Rcc { get; }
        protected DebugUnit Identity { get; }
        protected Dma Dma1 { get; }
        protected Dma Dma2 { get; }

        protected void AddSound(int channel, string pin)
        {
            BasicTimer Timer(int number, int irq) => new(this, $"TIM{number}",
                0x40001000 + 0x400 * (uint)(number - 6), irq, Rcc.Gate(Clocks.APB1, number - 2), () => Rcc.Apb1TimerHz);
            Dma1.Requests.Add(new Dac(this, Rcc.Gate(Clocks.APB1, 29), channel,
                Pins.Wire("sound", pin, PinSetup.Analog), Timer(6, 54), Timer(7, 55)).Request);
        }

        private const uint FlashAddress = 0x08000000;

        // Emulated instructions a microsecond: about 1.7 cycles each.
        private const uint Mips = 100;

        private readonly Wiring userButton;
    }
}
