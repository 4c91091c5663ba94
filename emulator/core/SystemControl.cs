namespace Discade
{
    // Two things that Renode's core does otherwise than the real one when firmware crashes.
    public sealed class SystemControl
    {
        public SystemControl(Board board)
        {
            this.board = board;
            board.Machine.SystemBus.SetHookBeforePeripheralWrite<uint>(board.Nvic, Write);
            board.Cpu.AddHookAtInterruptBegin(_ => CheckStacking());
            board.ChipReset += () => Array.Clear(regions, 0, regions.Length);
        }

        // Renode keeps one hook a peripheral, so a model that follows these registers too goes here.
        public Func<uint, long, uint> Written { get; set; } = (value, _) => value;

        private uint Write(uint value, long offset)
        {
            switch(offset)
            {
            // Renode resets only at the end of its quantum. Until then the board must count as down.
            case AIRCR when value.Field(31, 16) == AircrKey && value.Bit(SYSRESETREQ):
                board.RequestReset(ResetCause.Software);
                return value.With(SYSRESETREQ, false);
            case MPU_CTRL: protecting = value.Bit(0); break;
            case MPU_RNR: selected = value.Field(3, 0); break;
            case MPU_RBAR:
                selected = value.Bit(VALID) ? value.Field(3, 0) : selected;
                regions[selected].Start = value & ~0x1Fu;
                break;
            case MPU_RASR: regions[selected].Attributes = value; break;
            }
            return Written(value, offset);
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

        private const long AIRCR = 0xD0C, MPU_CTRL = 0xD94, MPU_RNR = 0xD98, MPU_RBAR = 0xD9C,
            MPU_RASR = 0xDA0;
        private const uint AircrKey = 0x05FA, FrameBytes = 32;
        private const int SYSRESETREQ = 2, VALID = 4, FirstSubregion = 8, MemoryFault = 4;

        private readonly Board board;
        private readonly (uint Start, uint Attributes)[] regions = new (uint, uint)[16];
        private uint selected;
        private bool protecting;
    }
}
