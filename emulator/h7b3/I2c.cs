namespace Discade.H7
{
    // I2C4 as a master. Alarms are costly, so bytes pass at once, and the stop waits for the time
    // that they would all have taken.
    public sealed class I2c : Block
    {
        public I2c(Board board, Func<bool> clockOn, Func<double> kernelHz, Func<II2cDevice[]> devices)
            : base(board, "I2C4", 0x58001C00, clockOn)
        {
            (this.kernelHz, this.devices) = (kernelHz, devices);
            wiring = board.Pins.Wire("I2C", "PD12-13", new PinSetup(PinMode.Alternate, 4, null, OpenDrain: true));
            board.Pins.Wire("freeing the bus by hand", "PD12-13", PinSetup.Output);
            (scl, sda) = (wiring.Pins[0], wiring.Pins[1]);
            scl.External = sda.External = true;
            scl.Changed += () => sda.External = scl.Driven == false ? --clocksOwed <= 0 : sda.External;
            stop = new Alarm(board, () => Raise(STOPF));
        }

        // A device lost count in the middle of a byte, and holds the data line low for the rest.
        public void Jam() => (clocksOwed, sda.External) = (7, false);

        protected override void OnReset() => Abandon();

        protected override uint Read(uint offset)
        {
            var value = this[offset];
            if(offset == RXDR && Require(this[ISR].Bit(RXNE), "read before a byte had come"))
            {
                this[ISR] = this[ISR].With(RXNE, false);
                NextByte();
            }
            return value;
        }

        protected override void Write(uint offset, uint value)
        {
            Require(offset != TIMINGR || !this[CR1].Bit(PE), "its timing was set while it is enabled");
            this[offset] = offset == ISR ? this[ISR] : value;
            if(offset == CR1 && !value.Bit(PE))
            {
                Abandon();
            }
            else if(offset == CR2 && value.Bit(START))
            {
                Start();
            }
            else if(offset == TXDR && Require(this[ISR].Bit(TXIS), "a byte was sent before it was asked for"))
            {
                this[ISR] = this[ISR].With(TXIS, false);
                addressed.Write((byte)value);
                NextByte();
            }
            else if(offset == ICR)
            {
                this[ISR] &= ~(value & (1u << NACKF | 1u << STOPF));
            }
            UpdateIrq();
        }

        private double TickHz => kernelHz() / (this[TIMINGR].Field(31, 28) + 1);
        private double BitHz => TickHz / (this[TIMINGR].Field(7, 0) + this[TIMINGR].Field(15, 8) + 2);
        private bool Reading => this[CR2].Bit(RD_WRN);

        private void Abandon()
        {
            this[ISR] = 1u << TXE;
            stop.Cancel();
            (addressed, bytesOnBus) = (null, 0);
        }

        private void Start()
        {
            wiring.Require();
            Board.RequireRange("the I2C clock", BitHz, 80 * Units.KHz, 100 * Units.KHz);
            Require(this[CR1].Bit(PE) && !stop.IsSet, "started while it is off, or still busy");
            Require(!this[ISR].Bit(NACKF) && !this[ISR].Bit(STOPF), "started with the last transfer's flags set");
            this[CR2] = this[CR2].With(START, false);
            this[ISR] = this[ISR].With(TC, false);
            if(sda.Level == false)
            {
                return;
            }
            bytesLeft = this[CR2].Field(23, 16);
            addressed = devices().FirstOrDefault(device => device.Start(this[CR2].Field(7, 1), Reading));
            if(addressed == null)
            {
                bytesOnBus++;
                Raise(NACKF);
                Stop();
                return;
            }
            NextByte();
        }

        private void NextByte()
        {
            bytesOnBus++;
            if(bytesLeft > 0)
            {
                bytesLeft--;
                this[RXDR] = Reading ? addressed.Read() : this[RXDR];
                Raise(Reading ? RXNE : TXIS);
            }
            else if(this[CR2].Bit(AUTOEND))
            {
                Stop();
            }
            else
            {
                Raise(TC);
            }
        }

        private void Stop()
        {
            addressed?.Stop();
            stop.After(Units.TimeOf(9 * bytesOnBus + 2, BitHz));
            bytesOnBus = 0;
            UpdateIrq();
        }

        private void Raise(int flag)
        {
            this[ISR] |= 1u << flag;
            UpdateIrq();
        }

        // Each enable in CR1 has the bit number of its flag.
        private void UpdateIrq() => Board.SetIrq(Irq, (this[ISR] & this[CR1] & 0x76) != 0);

        private const uint CR1 = 0, CR2 = 4, TIMINGR = 0x10, ISR = 0x18, ICR = 0x1C, RXDR = 0x24, TXDR = 0x28;
        private const int PE = 0, RD_WRN = 10, START = 13, AUTOEND = 25, Irq = 95;
        private const int TXE = 0, TXIS = 1, RXNE = 2, NACKF = 4, STOPF = 5, TC = 6;

        private readonly Func<double> kernelHz;
        private readonly Func<II2cDevice[]> devices;
        private readonly Wiring wiring;
        private readonly Pin scl, sda;
        private readonly Alarm stop;
        private II2cDevice addressed;
        private uint bytesLeft, bytesOnBus;
        private int clocksOwed;
    }
}
