namespace Discade
{
    // DBGMCU: the chip's identity, and settings that matter only to a debugger.
    public sealed class DebugUnit : Block
    {
        public DebugUnit(Board board, uint address, uint idCode) : base(board, "DBGMCU", address) =>
            IdCode = idCode;

        public uint IdCode { get; set; }

        protected override uint Read(uint offset) => offset == 0 ? IdCode : this[offset];
    }
}
