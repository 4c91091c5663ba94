namespace Discade
{
    // One port of 16 pins. A floating input reads as noise, and an analogue pin as 0.
    public sealed class Gpio : Block
    {
        // `resetMode` is the mode of all but the debug pins: Input on the F4, Analog on the H7.
        public Gpio(Board board, char letter, uint address, Func<bool> clockOn, PinMode resetMode)
            : base(board, $"GPIO{letter}", address, clockOn)
        {
            this.letter = letter;
            this.resetMode = resetMode;
            pins = Enumerable.Range(0, 16).Select(n => board.Pins[$"P{letter}{n}"]).ToArray();
        }

        protected override void OnReset()
        {
            var debugPins = letter == 'A' ? 0xFC000000 : letter == 'B' ? 0x3C0u : 0;
            this[MODER] = 0x55555555 * (uint)resetMode & ~debugPins | 0xAAAAAAAA & debugPins;
            this[PUPDR] = letter == 'A' ? 0x64000000 : letter == 'B' ? 0x100u : 0;
            UpdateSetups();
        }

        protected override uint Read(uint offset)
        {
            if(offset != IDR)
            {
                return this[offset];
            }
            uint levels = 0, noise = (uint)Board.Noise.Next();
            for(var n = 0; n < pins.Length; n++)
            {
                levels = levels.With(n,
                    pins[n].Setup.Mode != PinMode.Analog && (pins[n].Level ?? noise.Bit(n)));
            }
            return levels;
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset == BSRR)
            {
                SetOutputs(this[ODR] & ~(value >> 16) | value & 0xFFFF);
            }
            else if(offset == ODR)
            {
                SetOutputs(value & 0xFFFF);
            }
            else
            {
                this[offset] = value;
                UpdateSetups();
                CheckSetups();
            }
        }

        private void SetOutputs(uint outputs)
        {
            var changed = this[ODR] ^ outputs;
            this[ODR] = outputs;
            for(var n = 0; changed >> n != 0; n++)
            {
                if(changed.Bit(n))
                {
                    pins[n].Update(pins[n].Setup, outputs.Bit(n));
                }
            }
        }

        private void UpdateSetups()
        {
            Board.Pins.Version++;
            for(var n = 0; n < pins.Length; n++)
            {
                uint Pair(uint register) => this[register].Field(2 * n + 1, 2 * n);
                var function = this[n < 8 ? AFRL : AFRH].Field(n % 8 * 4 + 3, n % 8 * 4);
                pins[n].Update(new PinSetup((PinMode)Pair(MODER), function, (Pull)Pair(PUPDR),
                    this[OTYPER].Bit(n), Pair(OSPEEDR)), this[ODR].Bit(n));
            }
        }

        private void CheckSetups()
        {
            foreach(var pin in pins)
            {
                var debugging = pin.Setup.Mode == PinMode.Alternate && pin.Setup.Function == 0;
                if(pin.Name is "PA13" or "PA14" && !debugging)
                {
                    Caution($"{pin.Name} was taken from the debugger");
                }
                if(pin.Setup.Drives && !debugging && !pin.MayDrive.Contains(pin.Setup.Mode))
                {
                    Caution($"{pin.Name} is set to [{pin.Setup}], which its wiring does not allow");
                }
            }
        }

        private const uint MODER = 0x00, OTYPER = 0x04, OSPEEDR = 0x08, PUPDR = 0x0C, IDR = 0x10,
            ODR = 0x14, BSRR = 0x18, AFRL = 0x20, AFRH = 0x24;

        private readonly char letter;
        private readonly PinMode resetMode;
        private readonly Pin[] pins;
    }
}
