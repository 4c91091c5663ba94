namespace Discade.H7
{
    // Renode has no cache, so a coherency mistake would do no harm there. This follows the MPU, the
    // cache's switches and its upkeep, and holds every DMA to the rule: it may read cached memory
    // only as it was last cleaned, and may not write cached memory at all.
    public sealed class Cache
    {
        // `ram` is the one memory in which cleaning is followed.
        public Cache(Board board, Memory ram)
        {
            (this.board, this.ram) = (board, ram);
            cleaned = new byte[ram.Size];
            var bus = board.Machine.SystemBus;
            board.SystemControl.Written = Written;
            // Renode's own CCR has the data cache on from the start.
            bus.SetHookAfterPeripheralRead<uint>(board.Nvic, (value, offset) => offset == CCR ? ccr : value);
            board.ChipReset += () =>
            {
                (ccr, mpuControl) = (0x00040200, 0);
                Array.Clear(attributes, 0, attributes.Length);
            };
        }

        public bool BothOn => ccr.Bit(DC) && ccr.Bit(IC);

        public bool IgnoresBusFaults => ccr.Bit(BFHFNMIGN) && FaultMask;

        // Called with the address of a line that the processor drops.
        public event Action<uint> Invalidated;

        // For the access that the processor is making now: FAULTMASK can switch the MPU off.
        public bool IsCachedForCore(uint address) =>
            IsCached(address, mpuControl.Bit(ENABLE) && (mpuControl.Bit(HFNMIENA) || !FaultMask));

        // False if the core may read ahead at this address.
        public bool IsFenced(uint address) =>
            mpuControl.Bit(ENABLE) && RegionAt(address) is uint rasr && rasr.Field(26, 24) == 0;

        public void RequireUncached(string who, uint address, int size)
        {
            for(var at = address; at < address + size; at = NextBoundary(at))
            {
                if(IsCached(at, mpuControl.Bit(ENABLE)))
                {
                    board.Violation($"{who} shares 0x{at:X8} with the data cache");
                }
            }
        }

        public void RequireCleaned(string who, uint address, int size)
        {
            if(IsCached(address, mpuControl.Bit(ENABLE)) && !(ram.Holds(address, size) &&
                Memory.Same(ram.Read(address, size), cleaned[Offset(address)..(Offset(address) + size)])))
            {
                board.Violation($"{who} reads 0x{address:X8}, which the data cache has not cleaned");
            }
        }

        private bool FaultMask => board.Cpu.FAULTMASK.RawValue != 0;

        private int Offset(uint address) => (int)(address - ram.Address);

        private uint Written(uint value, long offset)
        {
            switch(offset)
            {
            case CCR: ccr = value; break;
            case MPU_CTRL: mpuControl = value; break;
            case MPU_RNR: region = value; break;
            case MPU_RBAR: SetBase(value); break;
            case MPU_RASR: SetAttributes(value); break;
            case DCIMVAC: Invalidated?.Invoke(value); break;
            case DCCMVAC: Clean(value); break;
            case DCCIMVAC: Clean(value); Invalidated?.Invoke(value); break;
            }
            return value;
        }

        private void SetBase(uint rbar)
        {
            region = rbar.Bit(VALID) ? rbar.Field(3, 0) : region;
            bases[region] = rbar & ~(LineBytes - 1);
        }

        private void SetAttributes(uint rasr)
        {
            attributes[region] = rasr;
            if(rasr.Bit(ENABLE) && bases[region] % RegionBytes(rasr) != 0)
            {
                board.Violation($"MPU region {region} does not start at a multiple of its size");
            }
        }

        private void Clean(uint address)
        {
            var line = address & ~(LineBytes - 1);
            if(ram.Holds(line, LineBytes))
            {
                Marshal.Copy(ram.Pointer + Offset(line), cleaned, Offset(line), (int)LineBytes);
            }
        }

        private static long RegionBytes(uint rasr) => 2L << (int)rasr.Field(5, 1);

        // The next address at which some region or subregion may begin or end.
        private uint NextBoundary(uint address)
        {
            var next = (long)uint.MaxValue;
            for(var n = 0; n < Regions; n++)
            {
                var (step, into) = (RegionBytes(attributes[n]) / Subregions, (long)address - bases[n]);
                if(attributes[n].Bit(ENABLE) && into < step * Subregions)
                {
                    next = Math.Min(next, bases[n] + (into < 0 ? 0 : (into / step + 1) * step));
                }
            }
            return (uint)next;
        }

        // The RASR that decides about an address, if any.
        private uint? RegionAt(uint address)
        {
            for(var n = Regions - 1; n >= 0; n--)
            {
                var (rasr, into) = (attributes[n], (long)address - bases[n]);
                if(rasr.Bit(ENABLE) && into >= 0 && into < RegionBytes(rasr) &&
                    !rasr.Bit(SRD + (int)(into * Subregions / RegionBytes(rasr))))
                {
                    return rasr;
                }
            }
            return null;
        }

        private bool IsCached(uint address, bool mpuOn)
        {
            if(!ccr.Bit(DC))
            {
                return false;
            }
            if(!mpuOn || RegionAt(address) is not uint rasr)
            {
                return address < 0x40000000;
            }
            // With the top bit of TEX set, C and B are the inner policy, where 0 is "not cached".
            return rasr.Bit(21) ? rasr.Field(17, 16) != 0 : rasr.Bit(17);
        }

        private const long CCR = 0xD14, MPU_CTRL = 0xD94, MPU_RNR = 0xD98, MPU_RBAR = 0xD9C,
            MPU_RASR = 0xDA0, DCIMVAC = 0xF5C, DCCMVAC = 0xF68, DCCIMVAC = 0xF70;
        private const int BFHFNMIGN = 8, DC = 16, IC = 17, ENABLE = 0, HFNMIENA = 1, VALID = 4, SRD = 8;
        private const int Regions = 16, Subregions = 8;
        private const uint LineBytes = 32;

        private readonly Board board;
        private readonly Memory ram;
        private readonly byte[] cleaned;
        private readonly uint[] bases = new uint[Regions], attributes = new uint[Regions];
        private uint ccr, mpuControl, region;
    }
}
