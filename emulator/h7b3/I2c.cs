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
            scl.Changed += FollowClockByHand;
            sda.Changed += FollowDataByHand;
            stop = new Alarm(board, () => Raise(STOPF));
            board.Parts["touch jam"] = _ => (clocksOwed, sda.External, stopOwed) = (7, false, true);
            board.Parts["touch refuse"] = _ => refusesNext = true;
        }

        protected override void OnReset() => Abandon();

        protected override uint Read(uint offset)
        {
            var value = this[offset];
            offUntil = 0;
            if(offset == ISR && stop.IsSet)
            {
                Board.Time.Polled();
            }
            else if(offset == RXDR && Prefer(this[ISR].Bit(RXNE), "read before a byte had come"))
            {
                this[ISR] = this[ISR].With(RXNE, false);
                NextByte();
            }
            return offset == ISR ? value.With(BUSY, addressed != null || stop.IsSet) : value;
        }

        protected override void Write(uint offset, uint value)
        {
            Require(offset != TIMINGR || !this[CR1].Bit(PE), "its timing was set while it is enabled");
            var before = this[offset];
            this[offset] = offset == ISR ? before | value & 1u << TXE : value;
            if(offset == CR1 && !value.Bit(PE))
            {
                offUntil = before.Bit(PE) ? Now + ResetTime : offUntil;
                Abandon();
            }
            else if(offset == CR1)
            {
                Prefer(Now >= offUntil, "it was switched off too briefly to be reset");
            }
            else if(offset == CR2)
            {
                Control(value);
            }
            else if(offset == TXDR && Prefer(this[ISR].Bit(TXE), "a byte was written over one that is still waiting"))
            {
                var asked = this[ISR].Bit(TXIS);
                this[ISR] = this[ISR].With(TXIS, false).With(TXE, false);
                if(asked)
                {
                    SendByte();
                }
            }
            else if(offset == ICR)
            {
                this[ISR] &= ~(value & (1u << NACKF | 1u << STOPF));
            }
            UpdateIrq();
        }

        private double TickHz => kernelHz() / (this[TIMINGR].Field(31, 28) + 1);
        private double BitHz => TickHz / (this[TIMINGR].Field(7, 0) + this[TIMINGR].Field(15, 8) + 2);

        // A device that lost count in the middle of a byte holds the data line low for the rest of
        // it, and then answers nothing until it has seen a stop.
        private void FollowClockByHand()
        {
            CheckEdgeByHand();
            sda.External = scl.Driven == false ? --clocksOwed <= 0 : sda.External;
        }

        private void FollowDataByHand()
        {
            CheckEdgeByHand();
            stopOwed &= !(sda.Level == true && scl.Level == true);
        }

        private void CheckEdgeByHand()
        {
            Prefer(scl.Driven != true && sda.Driven != true, "a wire is pushed high, against any part that holds it low");
            Prefer(!this[CR1].Bit(PE), "its pins are driven by hand while it is on, and it will take the bus for busy");
            Prefer(Now - edgeAt >= ShortestPulse || Now == Board.ResetAt, "a pulse made by hand is under 4 us");
            edgeAt = Now;
        }

        private void Abandon()
        {
            this[ISR] = 1u << TXE;
            stop.Cancel();
            (addressed, bytesOnBus, stuck) = (null, 0, false);
        }

        private void Control(uint value)
        {
            this[CR2] = value.With(START, false).With(STOP, false);
            if(value.Bit(START))
            {
                Start();
            }
            else if(value.Bit(STOP) && addressed != null)
            {
                Stop();
            }
            else if(this[ISR].Bit(TCR))
            {
                (this[ISR], bytesLeft) = (this[ISR].With(TCR, false), value.Field(23, 16));
                NextByte();
            }
        }

        private void Start()
        {
            wiring.Require();
            Board.RequireRange("the I2C clock", BitHz, 10 * Units.KHz, Units.MHz);
            Board.PreferRange("the I2C clock", BitHz, 80 * Units.KHz, 100 * Units.KHz);
            Require(this[CR1].Bit(PE) && !stop.IsSet && !stuck, "started while it is off, or still busy");
            Prefer(!this[ISR].Bit(NACKF) && !this[ISR].Bit(STOPF), "started with the last transfer's flags set");
            Prefer(this[ISR].Bit(TXE) || !refused, "a byte that the last transfer left unsent goes out first");
            (this[ISR], stuck, refused) = (this[ISR].With(TC, false), sda.Level == false, false);
            if(stuck)
            {
                return;
            }
            (bytesLeft, reading) = (this[CR2].Field(23, 16), this[CR2].Bit(RD_WRN));
            bytesOnBus++;
            addressed = devices().FirstOrDefault(device => !stopOwed && device.Start(this[CR2].Field(7, 1), reading));
            if(addressed == null)
            {
                Refuse();
                return;
            }
            NextByte();
        }

        private void NextByte()
        {
            if(bytesLeft > 0)
            {
                (bytesLeft, bytesOnBus) = (bytesLeft - 1, bytesOnBus + 1);
                this[RXDR] = reading ? addressed.Read() : this[RXDR];
                if(reading || this[ISR].Bit(TXE))
                {
                    Raise(reading ? RXNE : TXIS);
                }
                else
                {
                    SendByte();
                }
            }
            else if(this[CR2].Bit(AUTOEND) && !this[CR2].Bit(RELOAD))
            {
                Stop();
            }
            else
            {
                Raise(this[CR2].Bit(RELOAD) ? TCR : TC);
            }
        }

        // The controller asks for a byte while the one before is on the wire, so a refusal strands it.
        private void SendByte()
        {
            if(refusesNext)
            {
                refusesNext = false;
                Refuse();
                return;
            }
            this[ISR] = this[ISR].With(TXE, true);
            addressed.Write((byte)this[TXDR]);
            NextByte();
        }

        private void Refuse()
        {
            refused = addressed != null;
            Raise(NACKF);
            Stop();
        }

        private void Stop()
        {
            addressed?.Stop();
            stop.After(Units.TimeOf(9 * bytesOnBus + 2, BitHz));
            (addressed, bytesOnBus, this[ISR]) = (null, 0, this[ISR].With(TC, false));
            UpdateIrq();
        }

        private void Raise(int flag)
        {
            this[ISR] |= 1u << flag;
            UpdateIrq();
        }

        // Each enable in CR1 has the bit number of its flag. TCR shares TC's.
        private void UpdateIrq() => Board.SetIrq(Irq,
            (this[ISR] & this[CR1] & 0x76) != 0 || this[ISR].Bit(TCR) && this[CR1].Bit(TC));

        private const uint CR1 = 0, CR2 = 4, TIMINGR = 0x10, ISR = 0x18, ICR = 0x1C, RXDR = 0x24, TXDR = 0x28;
        private const int PE = 0, RD_WRN = 10, START = 13, STOP = 14, RELOAD = 24, AUTOEND = 25, Irq = 95;
        private const int TXE = 0, TXIS = 1, RXNE = 2, NACKF = 4, STOPF = 5, TC = 6, TCR = 7, BUSY = 15;
        // Three clocks of its bus, and the time that the two writes may catch up with each other.
        private const long ResetTime = 100, ShortestPulse = 4 * Units.Us;

        private readonly Func<double> kernelHz;
        private readonly Func<II2cDevice[]> devices;
        private readonly Wiring wiring;
        private readonly Pin scl, sda;
        private readonly Alarm stop;
        private II2cDevice addressed;
        private uint bytesLeft, bytesOnBus;
        private long offUntil, edgeAt;
        private int clocksOwed;
        private bool reading, stuck, stopOwed, refusesNext, refused;
    }
}
