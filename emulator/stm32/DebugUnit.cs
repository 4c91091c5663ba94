namespace Discade
{
    // DBGMCU: the chip's identity, and settings that matter only to a debugger.
    public sealed class DebugUnit : Block
    {
        public DebugUnit(Board board, uint address, uint idCode) : base(board, "DBGMCU", address) =>
            this.idCode = idCode;

        protected override void OnReset() => this[0] = idCode;

        private readonly uint idCode;
    }
}
