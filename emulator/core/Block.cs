namespace Discade
{
    // A range of addresses that a model answers for. `size` is the width of the access in bytes.
    public abstract class Region : IDoubleWordPeripheral, IWordPeripheral, IBytePeripheral
    {
        protected Region(Board board, string name, uint address, uint size)
        {
            Board = board;
            Name = name;
            Address = address;
            board.Map(this, address, size);
        }

        public string Name { get; }
        public uint Address { get; }

        public uint ReadDoubleWord(long offset) => LoadIfUp(offset, 4);
        public ushort ReadWord(long offset) => (ushort)LoadIfUp(offset, 2);
        public byte ReadByte(long offset) => (byte)LoadIfUp(offset, 1);
        public void WriteDoubleWord(long offset, uint value) => StoreIfUp(offset, value, 4);
        public void WriteWord(long offset, ushort value) => StoreIfUp(offset, value, 2);
        public void WriteByte(long offset, byte value) => StoreIfUp(offset, value, 1);

        // Models are reset in a known order, through Board.ChipReset.
        void IPeripheral.Reset()
        {
        }

        protected Board Board { get; }
        protected long Now => Board.Time.Now;

        protected abstract uint Load(uint offset, int size);
        protected abstract void Store(uint offset, uint value, int size);

        protected void Fail(string what) => Board.Violation($"{Name}: {what}");

        protected bool Require(bool holds, string otherwise)
        {
            if(!holds)
            {
                Fail(otherwise);
            }
            return holds;
        }

        // For a rule that is only our caution: see Board.Caution.
        protected void Caution(string what) => Board.Caution($"{Name}: {what}");

        protected bool Prefer(bool holds, string otherwise)
        {
            if(!holds)
            {
                Caution(otherwise);
            }
            return holds;
        }

        // Call as a flag rises that software has to act on before the peripheral can go on.
        protected void PreferWaking(bool interrupts, string flag) => Prefer(interrupts || !Board.Cpu.IsAsleep,
            $"{flag} rose while the core sleeps, and no interrupt is enabled to wake it");

        // The processor stops only at its next branch, so a few accesses may follow a cut in the power.
        private bool IsUp()
        {
            if(this is not Marks)
            {
                Board.Barriers.Settle();
            }
            return !Board.IsDown;
        }

        private uint LoadIfUp(long offset, int size)
        {
            try
            {
                return IsUp() ? Load((uint)offset, size) : 0;
            }
            catch when(Board.IsSwitchedOff)
            {
                return 0;
            }
        }

        private void StoreIfUp(long offset, uint value, int size)
        {
            try
            {
                if(IsUp())
                {
                    Store((uint)offset, value, size);
                }
            }
            catch when(Board.IsSwitchedOff)
            {
            }
        }
    }

    // A block of registers that keep what is written to them. A model overrides Read, Write and
    // OnReset where they do more. Any access while `clockOn` is false is a mistake.
    public class Block : Region
    {
        public Block(Board board, string name, uint address, Func<bool> clockOn = null,
            uint size = 0x400) : base(board, name, address, size)
        {
            this.clockOn = clockOn ?? (() => true);
            registers = new uint[size / 4];
            board.ChipReset += ResetBlock;
        }

        public uint this[uint offset]
        {
            get => registers[offset / 4];
            protected set => registers[offset / 4] = value;
        }

        public bool ClockOn => clockOn();

        // As the chip's reset, or the block's reset bit in the RCC, does.
        public void ResetBlock()
        {
            Array.Clear(registers, 0, registers.Length);
            OnReset();
        }

        // Sets the registers that do not reset to zero.
        protected virtual void OnReset()
        {
        }

        protected virtual uint Read(uint offset) => this[offset];

        protected virtual void Write(uint offset, uint value) => this[offset] = value;

        protected override uint Load(uint offset, int size) =>
            Enter(writing: false) ? Read(offset & ~3u) >> LaneShift(offset) : 0;

        protected override void Store(uint offset, uint value, int size)
        {
            if(Enter(writing: true))
            {
                var lanes = uint.MaxValue >> (32 - 8 * size) << LaneShift(offset);
                Write(offset & ~3u, this[offset] & ~lanes | value << LaneShift(offset));
            }
        }

        private static int LaneShift(uint offset) => (int)(offset % 4 * 8);

        private bool Enter(bool writing)
        {
            Board.Time.Accessed(this, writing);
            // The chip ignores such a write, and reads 0.
            return Prefer(clockOn(), "used while its clock is off");
        }

        private readonly Func<bool> clockOn;
        private readonly uint[] registers;
    }

    // Addresses where the board has nothing, or nothing that the console has a reason to use. Other
    // images may well use a peripheral that has no model: its registers keep what is written to them.
    public sealed class Unmapped : Region
    {
        public Unmapped(Board board, uint address, uint size) : base(board, "bus", address, size)
        {
        }

        protected override uint Load(uint offset, int size)
        {
            Complain("read of", Address + offset);
            return kept.GetValueOrDefault(offset);
        }

        protected override void Store(uint offset, uint value, int size)
        {
            Complain("write to", Address + offset);
            kept[offset] = value;
        }

        private void Complain(string access, uint address)
        {
            if(Board.Firmware.IsOurs || address >> 29 is not (Peripherals or CorePeripherals))
            {
                Fail($"{access} the unmapped address 0x{address:X8}");
            }
            else
            {
                Caution($"the peripheral at {address & ~(BlockBytes - 1):X8} has no model, and does nothing");
            }
        }

        // Eighths of the memory map.
        private const uint Peripherals = 2, CorePeripherals = 7, BlockBytes = 0x400;

        private readonly Dictionary<uint, uint> kept = new();
    }
}
