namespace Discade
{
    // The ITM's last stimulus port. It keeps each number that the firmware writes there, which tells
    // a test what code has run.
    public sealed class Marks : Region
    {
        public Marks(Board board) : base(board, "ITM", 0xE000007C, 4)
        {
        }

        public SortedSet<uint> Seen { get; } = new();

        // The port always has room.
        protected override uint Load(uint offset, int size) => 1;

        protected override void Store(uint offset, uint value, int size) => Seen.Add(value);
    }
}
