namespace Discade.H7
{
    // An SD card over an image file. Up to 2 GB it counts in bytes, and above that in sectors. Like
    // a real card, it stays silent at a command that its state does not allow.
    public sealed class SdCard
    {
        public const int SectorBytes = 512;

        public SdCard(Board board, string path, Func<long> writeTime)
        {
            (this.board, this.writeTime) = (board, writeTime);
            Path = path;
            image = new FileStream(path, FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite, bufferSize: 0);
            highCapacity = image.Length > 2L << 30;
        }

        public string Path { get; }
        public bool Wide { get; private set; }
        public bool BeingIdentified => state <= State.Identified;

        public void Close() => image.Dispose();

        public void Restart() => (state, Wide, application, readyAt) = (State.Idle, false, false, long.MaxValue);

        // The reply's words, most significant first, or null. `hasChecksum` is false for the OCR.
        public uint[] Answer(uint index, uint argument, out bool hasChecksum)
        {
            state = state == State.Programming && Now >= readyAt ? State.Transfer : state;
            var status = (uint)state << 9 | (state == State.Programming ? 0 : ReadyForData);
            var (named, wasApplication) = (argument >> 16 == (BeingIdentified ? 0 : Name), application);
            uint[] Become(State next, params uint[] reply)
            {
                state = next;
                return reply.Length > 0 ? reply : new[] { status };
            }

            application = index == 55 && named;
            hasChecksum = index != 41;
            switch(index, state)
            {
            case (0, _): Restart(); return null;
            case (8, State.Idle): return Become(state, argument & 0xFFF);
            case (55, _) when named: return Become(state, status | AcceptsApplication);
            case (41, State.Idle) when wasApplication: return PowerUp(argument);
            case (2, State.Ready): return Become(State.Identified, 0x00444344, 0x43415244, 0x10000000, 0x01019100);
            case (3, State.Identified): return Become(State.Standby, Name << 16 | status);
            case (9, State.Standby) when named: return Csd();
            case (7, State.Standby) when named: return Become(State.Transfer);
            case (13, >= State.Standby) when named: return Become(state);
            case (16, State.Transfer) when argument == SectorBytes: return Become(state);
            case (6, State.Transfer) when wasApplication: Wide = argument == 2; return Become(state);
            case (12, State.Sending): return Become(State.Transfer);
            case (12, State.Receiving): StartProgramming(); return Become(state);
            case (17 or 18 or 24 or 25, State.Transfer):
                single = index is 17 or 24;
                return Seek(argument) ? Become(index < 24 ? State.Sending : State.Receiving) : Become(state, status | BadAddress);
            default: return null;
            }
        }

        // Null if the card has nothing to send.
        public byte[] SendSector()
        {
            if(state != State.Sending)
            {
                return null;
            }
            var sector = new byte[SectorBytes];
            image.Read(sector, 0, SectorBytes);
            state = single ? State.Transfer : state;
            return sector;
        }

        public bool ReceiveSector(byte[] sector)
        {
            if(state != State.Receiving)
            {
                return false;
            }
            image.Write(sector, 0, SectorBytes);
            if(single)
            {
                StartProgramming();
            }
            return true;
        }

        private long Now => board.Time.Now;

        private void StartProgramming() => (state, readyAt) = (State.Programming, Now + writeTime());

        private bool Seek(uint argument)
        {
            image.Position = highCapacity ? (long)argument * SectorBytes : argument;
            return image.Position % SectorBytes == 0 && image.Position < image.Length;
        }

        // A card of high capacity never wakes for a host that does not know that kind.
        private uint[] PowerUp(uint asked)
        {
            if((asked & Voltages) != 0 && (asked.Bit(30) || !highCapacity))
            {
                readyAt = Math.Min(readyAt, Now + PowerUpTime);
            }
            state = Now >= readyAt ? State.Ready : state;
            return new[] { Voltages.With(31, state == State.Ready).With(30, state == State.Ready && highCapacity) };
        }

        // Both layouts count the size in units of 512 KB here.
        private uint[] Csd()
        {
            var size = (uint)((image.Length - 1) >> 19);
            return highCapacity ?
                new uint[] { 0x400E0032, 0x5B590000 | size >> 16, size << 16 | 0x7F80, 0x0A400000 } :
                new uint[] { 0x00260032, 0x5F5A8000 | size >> 2, size << 30 | 0x3EFBCFFF, 0x92804000 };
        }

        private enum State { Idle, Ready, Identified, Standby, Transfer, Sending, Receiving, Programming }

        private const uint Name = 0xB368, Voltages = 0x00FF8000;
        private const uint AcceptsApplication = 1 << 5, ReadyForData = 1 << 8, BadAddress = 1 << 30;
        private const long PowerUpTime = 30 * Units.Ms;

        private readonly Board board;
        private readonly Func<long> writeTime;
        private readonly FileStream image;
        private readonly bool highCapacity;
        private State state;
        private long readyAt = long.MaxValue;
        private bool application, single;
    }
}
