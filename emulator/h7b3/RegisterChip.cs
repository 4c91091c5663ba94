namespace Discade.H7
{
    // An I2C part that is written an index, and then reads or writes registers from there on.
    public abstract class RegisterChip : II2cDevice
    {
        protected RegisterChip(Board board, uint address, int indexBytes) =>
            (Board, this.address, this.indexBytes) = (board, address, indexBytes);

        public bool Start(uint called, bool reading)
        {
            indexBytesDue = reading ? 0 : indexBytes;
            return called == address && Awake;
        }

        public void Write(byte value)
        {
            if(indexBytesDue == 0)
            {
                Set(index++, value);
                return;
            }
            index = (indexBytesDue-- == indexBytes ? 0 : index << 8) | value;
        }

        public byte Read() => (byte)Get(index++);

        public void Stop()
        {
        }

        protected Board Board { get; }
        protected abstract bool Awake { get; }
        protected abstract int Get(int register);
        protected abstract void Set(int register, byte value);

        private readonly uint address;
        private readonly int indexBytes;
        private int index, indexBytesDue;
    }
}
