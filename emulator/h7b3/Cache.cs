namespace Discade.H7
{
    // Renode has no cache, so a coherency mistake would do no harm there. This follows the MPU, the
    // cache's switches and its upkeep, and holds every DMA to two rules: it reads write-back memory
    // only as that was last cleaned, and what it writes to cached memory is soon invalidated.
    public sealed class Cache
    {
        public Cache(Board board)
        {
            this.board = board;
            overdue = new Alarm(board, ReportStaleLines);
            var bus = board.Machine.SystemBus;
            board.SystemControl.Written = Written;
            // Renode's own CCR has the data cache on from the start.
            bus.SetHookAfterPeripheralRead<uint>(board.Nvic, (value, offset) => offset == CCR ? ccr : value);
            board.ChipReset += () =>
            {
                (ccr, mpuControl) = (0x00040200, 0);
                Array.Clear(attributes, 0, attributes.Length);
                stale.Clear();
            };
        }

        public static readonly uint[] ExternalMemories = { 0x60000000, 0x70000000, 0x80000000, 0x90000000, 0xC0000000, 0xD0000000 };

        public bool BothOn => ccr.Bit(DC) && ccr.Bit(IC);

        public bool IgnoresBusFaults => ccr.Bit(BFHFNMIGN) && FaultMask;

        // True if a fault handler would ignore bus faults, or be locked up by the MPU.
        public bool HindersFaultHandlers => ccr.Bit(BFHFNMIGN) || mpuControl.Bit(HFNMIENA);

        // Called with the address of a line that the processor drops, or with null for all lines.
        public event Action<uint?> Invalidated;
        public event Action InstructionsInvalidated;

        // For the access that the processor is making now: FAULTMASK can switch the MPU off.
        public bool IsCachedForCore(uint address) =>
            PolicyAt(address, mpuControl.Bit(ENABLE) && (mpuControl.Bit(HFNMIENA) || !FaultMask)) != Policy.None;

        public void NoteIgnoredFault() => barriersAtFault = board.Barriers.Count;

        // A bit goes wrong in the RAM behind the next line that leaves the cache. While a line is held,
        // the processor cannot see such a fault.
        public void FlipNextEvicted() => flipsNext = true;

        public bool IsFenced(uint address) =>
            mpuControl.Bit(ENABLE) && RegionAt(address) is uint rasr && rasr.Field(26, 24) == 0;

        // A DMA writes these bytes.
        public void Overwritten(string who, uint address, int size)
        {
            foreach(var (start, end) in PartsWith(Policy.WriteThrough, address, size))
            {
                for(var line = start & ~(LineBytes - 1); line < end; line += LineBytes)
                {
                    stale[line] = who;
                }
                overdue.At(Math.Min(overdue.Due, board.Time.Now + InvalidatingTime));
            }
        }

        // A DMA reads these bytes.
        public void ReadBehind(string who, uint address, int size)
        {
            foreach(var (start, end) in PartsWith(Policy.WriteBack, address, size))
            {
                var ram = board.MemoryAt(start, end - start);
                if(ram != null && !Memory.Same(ram.Read(start, (int)(end - start)),
                    CleanedOf(ram)[(int)(start - ram.Address)..(int)(end - ram.Address)]))
                {
                    board.Caution($"{who} reads 0x{start:X8}, which the data cache has not cleaned");
                }
            }
        }

        private bool FaultMask => board.Cpu.FAULTMASK.RawValue != 0;

        // The stretches of a block that are cached at least so much.
        private IEnumerable<(uint Start, uint End)> PartsWith(Policy least, uint address, int size)
        {
            for(uint at = address, end = address + (uint)size, next; at < end; at = next)
            {
                next = Math.Min(NextBoundary(at), end);
                if(PolicyAt(at, mpuControl.Bit(ENABLE)) >= least)
                {
                    yield return (at, next);
                }
            }
        }

        private byte[] CleanedOf(Memory ram) =>
            cleaned.TryGetValue(ram, out var bytes) ? bytes : cleaned[ram] = new byte[ram.Size];

        private void ReportStaleLines()
        {
            foreach(var (line, who) in stale.Take(1))
            {
                board.Caution($"{who} shares 0x{line:X8} with the data cache, which was not invalidated");
            }
            stale.Clear();
        }

        // Renode's cache has no size, so upkeep by set and way is a single write, for the whole of it.
        private uint Written(uint value, long offset)
        {
            switch(offset)
            {
            case CCR: Switch(value); break;
            case MPU_CTRL: mpuControl = value; break;
            case MPU_RNR: region = value; break;
            case MPU_RBAR: SetBase(value); break;
            case MPU_RASR: SetAttributes(value); break;
            case ICIALLU: InstructionsInvalidated?.Invoke(); break;
            case DCIMVAC: Invalidate(value); break;
            case DCCMVAC: Clean(value); break;
            case DCCIMVAC: Evict(value); break;
            case DCISW: Invalidate(null); break;
            case DCCSW: CleanAll(); break;
            case DCCISW: CleanAll(); Invalidate(null); break;
            }
            return value;
        }

        // The core reads ahead in normal memory, and hangs if that meets a controller that is off.
        private void Switch(uint value)
        {
            if(value.Bit(DC) && !ccr.Bit(DC) && ExternalMemories.Any(address =>
                !mpuControl.Bit(ENABLE) || RegionAt(address) == null))
            {
                board.Caution("the cache is switched on while the core may read ahead into an absent external memory");
            }
            if(board.Firmware.IsOurs && !value.Bit(BFHFNMIGN) && barriersAtFault == board.Barriers.Count)
            {
                board.Caution("bus faults count again, with no barrier after the load that caused one");
            }
            ccr = value;
        }

        private void Invalidate(uint? address)
        {
            if(address == null)
            {
                stale.Clear();
            }
            stale.Remove(address.GetValueOrDefault() & ~(LineBytes - 1));
            Invalidated?.Invoke(address);
        }

        private void Evict(uint address)
        {
            Clean(address);
            Invalidate(address);
            if(flipsNext && board.MemoryAt(address, 1) is Memory ram)
            {
                var last = address | LineBytes - 1;
                ram.Write(last, new[] { (byte)(ram.Read(last, 1)[0] ^ 1) });
                flipsNext = false;
            }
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
                board.Caution($"MPU region {region} does not start at a multiple of its size");
            }
        }

        private void Clean(uint address)
        {
            var line = address & ~(LineBytes - 1);
            if(board.MemoryAt(line, LineBytes) is Memory ram)
            {
                var offset = (int)(line - ram.Address);
                Marshal.Copy(ram.Pointer + offset, CleanedOf(ram), offset, (int)LineBytes);
            }
        }

        private void CleanAll()
        {
            foreach(var ram in SharedMemories.Select(address => board.MemoryAt(address, 1)))
            {
                ram?.Read(ram.Address, CleanedOf(ram));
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

        private Policy PolicyAt(uint address, bool mpuOn)
        {
            if(!ccr.Bit(DC))
            {
                return Policy.None;
            }
            if(!mpuOn || RegionAt(address) is not uint rasr)
            {
                return (address >> 29) switch { 0 or 4 => Policy.WriteThrough, 1 or 3 => Policy.WriteBack, _ => Policy.None };
            }
            // This core does not cache what is shareable. With the top bit of TEX set, C and B are a code.
            return (rasr.Bit(Shareable), rasr.Bit(21), rasr.Field(17, 16)) switch
            {
                (false, _, 2) => Policy.WriteThrough,
                (false, _, 3) or (false, true, 1) => Policy.WriteBack,
                _ => Policy.None,
            };
        }

        private enum Policy { None, WriteThrough, WriteBack }

        private const long CCR = 0xD14, MPU_CTRL = 0xD94, MPU_RNR = 0xD98, MPU_RBAR = 0xD9C,
            MPU_RASR = 0xDA0, DCIMVAC = 0xF5C, DCISW = 0xF60, DCCMVAC = 0xF68, DCCSW = 0xF6C, DCCIMVAC = 0xF70,
            DCCISW = 0xF74, ICIALLU = 0xF50;
        private const int BFHFNMIGN = 8, DC = 16, IC = 17, ENABLE = 0, HFNMIENA = 1, VALID = 4, SRD = 8,
            Shareable = 18;
        private const int Regions = 16, Subregions = 8;
        private const uint LineBytes = 32;
        private const long InvalidatingTime = 50 * Units.Ms;

        private static readonly uint[] SharedMemories = { 0x24000000, 0x30000000, 0x38000000, 0xD0000000 };

        private readonly Board board;
        private readonly Alarm overdue;
        private readonly Dictionary<Memory, byte[]> cleaned = new();
        private readonly Dictionary<uint, string> stale = new();
        private readonly uint[] bases = new uint[Regions], attributes = new uint[Regions];
        private ulong? barriersAtFault;
        private uint ccr, mpuControl, region;
        private bool flipsNext;
    }
}
