namespace Discade
{
    // Follows the core's own registers, for the rules about them and for two things that Renode does
    // otherwise than the real core when firmware crashes.
    public sealed class SystemControl
    {
        public SystemControl(Board board)
        {
            this.board = board;
            board.Machine.SystemBus.SetHookBeforePeripheralWrite<uint>(board.Nvic, Write);
            board.Cpu.AddHookAtInterruptBegin(_ => CheckStacking());
            board.ChipReset += () =>
            {
                Array.Clear(regions, 0, regions.Length);
                (protecting, vectorsChosen, fpuOn, selected) = (false, false, false, null);
            };
        }

        // Renode keeps one hook a peripheral, so a model that follows these registers too goes here.
        public Func<uint, long, uint> Written { get; set; } = (value, _) => value;

        public void CheckRunning()
        {
            if(!vectorsChosen)
            {
                board.Violation("VTOR was never set, and ST's boot loader leaves its own vectors in force");
            }
            // An image of version 1.0 has neither constructors nor floats.
            if(!fpuOn && board.Firmware.Find("constructors_start") != null)
            {
                board.Violation("the FPU is off, so a game's first float would fault");
            }
            if(board.Firmware.Find("stack_guard") is uint guard && !(protecting && Forbids(guard)))
            {
                board.Violation("the MPU does not guard the end of the stack");
            }
        }

        private uint Write(uint value, long offset)
        {
            switch(offset)
            {
            case VTOR: vectorsChosen = true; break;
            case CCR: board.Barriers.Expect("a change of CCR", thenIsb: true); break;
            case CPACR:
                fpuOn = value.Field(23, 20) == 0xF;
                board.Barriers.Expect("a change of CPACR", thenIsb: true);
                break;
            case >= FirstUpkeep and <= LastUpkeep: board.Barriers.Expect("the cache's upkeep", thenIsb: false); break;
            // Renode resets only at the end of its quantum. Until then the board must count as down.
            case AIRCR when value.Field(31, 16) == AircrKey && value.Bit(SYSRESETREQ):
                board.RequestReset(ResetCause.Software);
                return value.With(SYSRESETREQ, false);
            case MPU_CTRL:
                protecting = value.Bit(0);
                if(protecting)
                {
                    board.Barriers.Expect("a change of the MPU", thenIsb: true);
                }
                break;
            case MPU_RNR: selected = value.Field(3, 0); break;
            case MPU_RBAR:
                selected = value.Bit(VALID) ? value.Field(3, 0) : selected;
                regions[Selected].Start = value & ~0x1Fu;
                break;
            case MPU_RASR: regions[Selected].Attributes = value; break;
            }
            return Written(value, offset);
        }

        private uint Selected
        {
            get
            {
                if(selected == null)
                {
                    board.Caution("an MPU region is set up before one is chosen: RNR is unknown after a reset");
                }
                return selected ?? 0;
            }
        }

        // If the MPU forbids an exception's frame, the real core moves SP all the same and takes a
        // memory fault. Renode would try again for ever, so from here on the MPU lets it through.
        private void CheckStacking()
        {
            if(protecting && Forbids((uint)board.Cpu.SP.RawValue - FrameBytes))
            {
                protecting = false;
                board.Nvic.WriteDoubleWord(MPU_CTRL, 0);
                board.Nvic.SetPendingIRQ(MemoryFault);
            }
        }

        private bool Forbids(uint address)
        {
            for(var i = regions.Length - 1; i >= 0; i--)
            {
                var (start, attributes) = regions[i];
                var size = 2L << (int)attributes.Field(5, 1);
                if(attributes.Bit(0) && address >= start && address - start < size &&
                    !attributes.Bit(FirstSubregion + (int)((address - start) * 8L / size)))
                {
                    return attributes.Field(26, 24) == 0;
                }
            }
            return false;
        }

        private const long VTOR = 0xD08, AIRCR = 0xD0C, CCR = 0xD14, CPACR = 0xD88, MPU_CTRL = 0xD94,
            MPU_RNR = 0xD98, MPU_RBAR = 0xD9C, MPU_RASR = 0xDA0, FirstUpkeep = 0xF50, LastUpkeep = 0xF74;
        private const uint AircrKey = 0x05FA, FrameBytes = 32;
        private const int SYSRESETREQ = 2, VALID = 4, FirstSubregion = 8, MemoryFault = 4;

        private readonly Board board;
        private readonly (uint Start, uint Attributes)[] regions = new (uint, uint)[16];
        private uint? selected;
        private bool protecting, vectorsChosen, fpuOn;
    }
}
