namespace Discade.F4
{
    // An I2C master, with the chip's data and shift registers and the real time of each byte, so
    // that acknowledging or stopping at the wrong moment is seen.
    public sealed class I2c : Block
    {
        public I2c(Board board, string name, uint address, int irq, Func<bool> clockOn,
            Func<double> busHz, Wiring wiring, II2cDevice device) : base(board, name, address, clockOn)
        {
            (this.irq, this.busHz, this.wiring, this.device) = (irq, busHz, wiring, device);
            wire = new Alarm(board, () =>
            {
                onWire();
                Advance();
            });
        }

        // By an erratum, a master may flag a bus error where there is none.
        public bool SeesBusErrors { get; set; }

        // Call when a part pulls SDA low out of turn. BUSY then sticks until the block is reset.
        public void Jam()
        {
            jammed = true;
            wire.Cancel();
        }

        protected override void OnReset()
        {
            wire.Cancel();
            (phase, waiting, jammed, statusSeen) = (Phase.Idle, null, false, 0);
            this[TRISE] = 2;
        }

        protected override uint Read(uint offset)
        {
            var value = offset == SR2 ? Status2 : this[offset];
            statusSeen = offset == SR1 ? value : statusSeen;
            if(offset == SR2 && (this[SR1] & statusSeen).Bit(ADDR))
            {
                // By an erratum, the stop must be asked for before that one byte has come in.
                Prefer(phase != Phase.Receiving || this[CR1].Bit(ACK) || Board.Cpu.PRIMASK.RawValue != 0,
                    "a read of one byte began with interrupts on, and one of them can make its stop late");
                Flag(ADDR, false);
                statusSeen = 0;
                Flag(TXE, phase == Phase.Sending);
            }
            else if(offset == DR)
            {
                Flag(RXNE, waiting != null);
                Flag(BTF, false);
                (this[DR], waiting) = (waiting ?? this[DR], null);
            }
            else if(wire.IsSet || Stuck || this[SR1].Bit(AF))
            {
                Board.Time.Polled();
            }
            Advance();
            return value;
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset != CR1 && !Prefer(!this[CR1].Bit(SWRST), "written to while it is held in reset"))
            {
                return;
            }
            Prefer(offset != CR1 || !this[CR1].Bit(STOP) || value.Bit(SWRST),
                "CR1 was written before the stop has gone out, which can send a second");
            Prefer(offset != CR1 || !value.Bit(START) || this[CR1].Bit(PE),
                "it was enabled and started in one write, where the manual has two steps");
            Prefer(offset != CR1 || !value.Bit(STOP) || phase != Phase.Receiving || received > 0 || !this[CR1].Bit(ACK),
                "in a read of one byte, ACK was not cleared before ADDR");
            Require(offset is not (CCR or TRISE) || !this[CR1].Bit(PE), "timing was set while it is enabled");
            this[offset] = offset == SR1 ? this[SR1] & (value | ~Errors) : value;
            if(offset == CR1 && value.Bit(SWRST))
            {
                ResetBlock();
                this[CR1] = 1u << SWRST;
            }
            else if(offset == CR1 && value.Bit(PE))
            {
                wiring.Require();
            }
            else if(offset == DR && this[SR1].Bit(SB))
            {
                Flag(SB, false);
                Clock(9, () => Addressed(value >> 1 & 0x7F, value.Bit(0)));
            }
            else if(offset == DR && Require(this[SR1].Bit(TXE), "DR was written without TXE"))
            {
                waiting = value;
                this[SR1] &= ~(1u << TXE | 1u << BTF);
            }
            Advance();
        }

        private bool Stuck => jammed || wiring.Pins.Any(pin => pin.External == false);

        private uint Status2 => 0u.With(MSL, phase != Phase.Idle)
            .With(BUSY, phase != Phase.Idle || Stuck).With(TRA, phase == Phase.Sending);

        private double Hz => busHz() / this[CCR].Field(11, 0) / (!this[CCR].Bit(FS) ? 2 : this[CCR].Bit(DUTY) ? 25 : 3);

        private void Flag(int bit, bool set) => this[SR1] = this[SR1].With(bit, set);

        private void Clock(int bits, Action then)
        {
            onWire = then;
            wire.After(Units.TimeOf(bits, Hz));
        }

        // Puts the next thing on the wire, if the wire is free.
        private void Advance()
        {
            if(!wire.IsSet && this[CR1].Bit(PE) && !Stuck && !this[SR1].Bit(ADDR))
            {
                if(phase == Phase.Sending && waiting != null)
                {
                    SendByte();
                }
                else if(this[CR1].Bit(STOP) && !(phase == Phase.Receiving && received == 0))
                {
                    Clock(1, Stopped);
                }
                else if(this[CR1].Bit(START))
                {
                    CheckTiming();
                    Clock(1, Started);
                }
                else if(phase == Phase.Receiving && waiting == null)
                {
                    Clock(9, Received);
                }
            }
            var events = this[SR1] & (Events | (this[CR2].Bit(ITBUFEN) ? 1u << TXE | 1u << RXNE : 0));
            Board.SetIrq(irq, this[CR2].Bit(ITEVTEN) && events != 0);
            Board.SetIrq(irq + 1, this[CR2].Bit(ITERREN) && (this[SR1] & Errors) != 0);
        }

        private void CheckTiming()
        {
            var (megahertz, fast) = ((uint)(busHz() / Units.MHz), this[CCR].Bit(FS));
            Prefer(this[OAR1].Bit(14), "bit 14 of OAR1 is not kept set");
            Prefer(phase != Phase.Idle || (this[SR1] & Errors) == 0, "an error flag of the last transfer is still set");
            Require(this[CCR].Field(11, 0) > 0, "it has no rate");
            Prefer(this[CR2].Field(5, 0) == megahertz, "FREQ is not the bus's clock");
            Prefer(this[TRISE] == megahertz * (fast ? 300 : 1000) / 1000 + 1, "TRISE is wrong");
            // An erratum spoils repeated starts from 88 to 100 kHz.
            Board.PreferRange("the I2C rate", Hz, 50 * Units.KHz, (fast ? 400 : 88) * Units.KHz);
        }

        private void Started()
        {
            this[CR1] = this[CR1].With(START, false);
            this[SR1] = this[SR1] & ~(1u << TXE | 1u << BTF) | 1u << SB;
            (phase, waiting) = (Phase.Addressing, null);
            PreferWaking(this[CR2].Bit(ITEVTEN), "SB");
        }

        private void Addressed(uint address, bool reading)
        {
            var acknowledged = device.Start(address, reading);
            Flag(acknowledged ? ADDR : AF, true);
            phase = !acknowledged ? Phase.Addressing : reading ? Phase.Receiving : Phase.Sending;
            Flag(BERR, this[SR1].Bit(BERR) || SeesBusErrors && reading);
            (received, lastAcknowledged, acknowledgeNext) = (0, true, this[CR1].Bit(ACK));
        }

        private void SendByte()
        {
            var value = (byte)waiting.Value;
            waiting = null;
            Flag(TXE, true);
            Clock(9, () =>
            {
                device.Write(value);
                Flag(BTF, waiting == null);
            });
        }

        private void Received()
        {
            Require(lastAcknowledged, "a byte was clocked in after the one that was not acknowledged");
            lastAcknowledged = this[CR1].Bit(POS) ? acknowledgeNext : this[CR1].Bit(ACK);
            acknowledgeNext = this[CR1].Bit(ACK);
            received++;
            if(this[SR1].Bit(RXNE))
            {
                waiting = device.Read();
                Flag(BTF, true);
                return;
            }
            this[DR] = device.Read();
            Flag(RXNE, true);
        }

        private void Stopped()
        {
            Require(phase != Phase.Receiving || !lastAcknowledged,
                "the last byte was acknowledged, so the part keeps hold of the bus");
            this[CR1] = this[CR1].With(STOP, false);
            this[SR1] &= phase == Phase.Receiving ? ~0u : ~(1u << TXE | 1u << BTF);
            phase = Phase.Idle;
            device.Stop();
        }

        private enum Phase { Idle, Addressing, Sending, Receiving }

        private const uint CR1 = 0, CR2 = 4, OAR1 = 8, DR = 0x10, SR1 = 0x14, SR2 = 0x18, CCR = 0x1C, TRISE = 0x20;
        private const int PE = 0, START = 8, STOP = 9, ACK = 10, POS = 11, SWRST = 15, ITERREN = 8,
            ITEVTEN = 9, ITBUFEN = 10, SB = 0, ADDR = 1, BTF = 2, RXNE = 6, TXE = 7, BERR = 8, AF = 10, MSL = 0,
            BUSY = 1, TRA = 2, DUTY = 14, FS = 15;
        private const uint Events = 0x7, Errors = 0xFF00;

        private readonly int irq;
        private readonly Func<double> busHz;
        private readonly Wiring wiring;
        private readonly II2cDevice device;
        private readonly Alarm wire;
        private Action onWire;
        private Phase phase;
        private uint? waiting; // a byte that waits to enter the shift register, or to leave it
        private uint statusSeen; // ADDR clears only for software that has seen it
        private int received;
        private bool jammed, lastAcknowledged, acknowledgeNext;
    }
}
