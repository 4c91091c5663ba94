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
        public bool HighSpeed { get; private set; }
        public bool BeingIdentified => state <= State.Identified;
        public bool AwaitsData => state is State.Sending or State.Receiving;
        public bool Sends => state == State.Sending;
        public int BlockBytes => report?.Length ?? SectorBytes;

        // How much longer it holds the data line low, storing what it was sent.
        public long BusyTime => state == State.Programming ? Math.Max(readyAt - Now, 0) : 0;

        public void Close() => image.Dispose();

        public void Restart() => (state, Wide, HighSpeed, application, blockLength, readyAt) =
            (State.Idle, false, false, false, SectorBytes, long.MaxValue);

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
            uint[] Report(int size, string hex)
            {
                (report, single) = (Convert.FromHexString(hex.PadRight(2 * size, '0')), true);
                return Become(State.Sending);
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
            case (7, State.Transfer) when !named: state = State.Standby; return null;
            case (6, State.Transfer) when wasApplication: Wide = argument == 2; return Become(state);
            case (13, State.Transfer) when wasApplication: return Report(64, Wide ? "80" : "");
            case (23 or 42, State.Transfer) when wasApplication: return Become(state);
            case (51, State.Transfer) when wasApplication: return Report(8, Configuration);
            case (6, State.Transfer):
                HighSpeed = argument.Bit(31) ? argument.Field(3, 0) == 1 : HighSpeed;
                return Report(64, Functions + (argument.Field(3, 0) == 1 ? "01" : "00"));
            case (13, >= State.Standby) when named: return Become(state);
            case (16, State.Transfer) when argument <= SectorBytes: blockLength = argument; return Become(state);
            case (12, State.Sending): return Become(State.Transfer);
            case (12, State.Receiving): StartProgramming(); return Become(state);
            case (17 or 18 or 24 or 25, State.Transfer):
                (report, single) = (null, index is 17 or 24);
                return blockLength != SectorBytes && !highCapacity ? Become(state, status | BadLength) :
                    Seek(argument) ? Become(index < 24 ? State.Sending : State.Receiving) : Become(state, status | BadAddress);
            case (32, State.Transfer): eraseFrom = PlaceOf(argument); return Become(state);
            case (33, State.Transfer): eraseTo = PlaceOf(argument); return Become(state);
            case (38, State.Transfer): Erase(); return Become(state);
            default: return null;
            }
        }

        // Null if the card has nothing to send.
        public byte[] SendBlock()
        {
            if(state != State.Sending)
            {
                return null;
            }
            state = single ? State.Transfer : state;
            var sector = new byte[SectorBytes];
            image.Read(sector, 0, report == null ? SectorBytes : 0);
            return report ?? sector;
        }

        // False if the card is not listening. It drops a sector that is not `sound`.
        public bool ReceiveSector(byte[] sector, bool sound)
        {
            if(state != State.Receiving)
            {
                return false;
            }
            image.Write(sector, 0, sound ? SectorBytes : 0);
            if(single && sound)
            {
                StartProgramming();
            }
            else if(single)
            {
                state = State.Transfer;
            }
            return true;
        }

        private long Now => board.Time.Now;

        private void StartProgramming() => (state, readyAt) = (State.Programming, Now + writeTime());

        private long PlaceOf(uint argument) => highCapacity ? (long)argument * SectorBytes : argument;

        private bool Seek(uint argument)
        {
            image.Position = PlaceOf(argument);
            return image.Position % SectorBytes == 0 && image.Position < image.Length;
        }

        private void Erase()
        {
            for(image.Position = eraseFrom; image.Position <= Math.Min(eraseTo, image.Length - SectorBytes);)
            {
                image.Write(new byte[SectorBytes], 0, SectorBytes);
            }
            StartProgramming();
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
        private const uint AcceptsApplication = 1 << 5, ReadyForData = 1 << 8, BadLength = 1 << 29, BadAddress = 1 << 30;
        private const long PowerUpTime = 30 * Units.Ms;

        // Version 2, with one or four data lines. 100 mA, and of the functions only high speed.
        private const string Configuration = "0235", Functions = "00648001800180018001800180030000";

        private readonly Board board;
        private readonly Func<long> writeTime;
        private readonly FileStream image;
        private readonly bool highCapacity;
        private State state;
        private byte[] report;
        private uint blockLength = SectorBytes;
        private long readyAt = long.MaxValue, eraseFrom, eraseTo;
        private bool application, single;
    }
}
