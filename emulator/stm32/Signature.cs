namespace Discade
{
    // What ST writes into each chip: a serial number, and the size of its flash in KB.
    public sealed class Signature : Region
    {
        public Signature(Board board, uint address, uint sizeAt, uint flashKb) : base(board, "signature", address, Bytes)
        {
            bytes = Enumerable.Range(0, Bytes + sizeof(uint)).Select(offset => (byte)offset).ToArray();
            BitConverter.GetBytes(flashKb).CopyTo(bytes, sizeAt - address);
        }

        protected override uint Load(uint offset, int size) => BitConverter.ToUInt32(bytes, (int)offset);

        protected override void Store(uint offset, uint value, int size) => Fail("it cannot be written");

        private const int Bytes = 0x400;

        private readonly byte[] bytes;
    }
}
