namespace Discade.H7
{
    // SDMMC1. Data moves by its own DMA, or through a FIFO that here holds the whole transfer.
    public sealed class Sdmmc : Block
    {
        public Sdmmc(Board board, Func<bool> clockOn, Func<double> kernelHz, CardSlot slot, Cache cache)
            : base(board, "SDMMC1", 0x52007000, clockOn)
        {
            (this.kernelHz, this.slot, this.cache) = (kernelHz, slot, cache);
            wiring = board.Pins.Wire("SD card", "PC8-12 PD2", new PinSetup(PinMode.Alternate, 12, Pull.Up, Speed: 3));
            commandDone = new Alarm(board, FinishCommand);
            dataDone = new Alarm(board, () => (Reading ? (Action)Receive : Send)());
            dataEnd = new Alarm(board, () => EndData(ending));
        }

        protected override void OnReset()
        {
            Array.ForEach(new[] { commandDone, dataDone, dataEnd }, alarm => alarm.Cancel());
            fifo.Clear();
            (restedAt, moving, broken) = (0, false, false);
            Raise(0);
        }

        protected override uint Read(uint offset)
        {
            if(offset >= FIFO && offset < FifoEnd)
            {
                return TakeWord();
            }
            if(offset == STA && (Commanding || dataDone.IsSet || dataEnd.IsSet))
            {
                Board.Time.Polled();
            }
            return offset == STA ? Status : this[offset];
        }

        protected override void Write(uint offset, uint value)
        {
            if(offset >= FIFO && offset < FifoEnd)
            {
                PutWord(value);
                return;
            }
            Require(offset is ICR or MASK || !commandDone.IsSet && (!moving || offset is ARG or CMD), "set up while it is busy");
            Prefer(offset is ICR or MASK || !Commanding, "set up while it is busy resting after a command");
            poweredAt = offset == POWER && this[POWER].Field(1, 0) != PowerOn ? Now : poweredAt;
            this[offset] = value;
            if(offset == ICR)
            {
                this[STA] &= ~value;
            }
            else if(offset == CMD && value.Bit(CPSMEN))
            {
                StartCommand();
            }
            Raise(0);
        }

        private SdCard Card => slot.Card;
        private double CardHz => kernelHz() / Math.Max(2 * this[CLKCR].Field(9, 0), 1);
        private bool Commanding => commandDone.IsSet || Now < restedAt;
        private bool Reading => this[DCTRL].Bit(DTDIR);
        private bool ByDma => this[IDMACTRL].Bit(IDMAEN);
        private bool Wide => this[CLKCR].Field(15, 14) == 1;
        private int Length => (int)this[DLEN].Field(24, 0);
        private int BlockBytes => 1 << (int)this[DCTRL].Field(7, 4);
        private long Patience => Units.TimeOf(this[DTIMER], CardHz);
        private uint Index => this[CMD].Field(5, 0);
        private bool StartsData => this[CMD].Bit(CMDTRANS) || this[DCTRL].Bit(DTEN);

        private uint Status => this[STA].With(CPSMACT, Commanding).With(DPSMACT, moving || broken)
            .With(TXFIFOHE, moving && !Reading && !ByDma && fifo.Count < Length)
            .With(RXFIFOHF, Reading && fifo.Count >= HalfFifoBytes).With(RXFIFOE, !Reading || fifo.Count == 0);

        private void Raise(uint flags)
        {
            this[STA] |= flags;
            Board.SetIrq(Irq, (Status & this[MASK]) != 0);
        }

        private void StartCommand()
        {
            wiring.Require();
            Board.RequireRange("the card's clock", CardHz, 100 * Units.KHz,
                Card?.BeingIdentified == true ? 400 * Units.KHz : 50 * Units.MHz);
            Board.PreferRange("at default speed, the card's clock", Card?.HighSpeed == true ? 0 : CardHz, 0, 25 * Units.MHz);
            Require(this[POWER].Field(1, 0) == PowerOn, "the card's bus is switched off");
            Prefer(Now - poweredAt >= Units.Ms, "the card was given no time to wake");
            Prefer(StartsData || !ByDma, "its DMA is left on for a command without data");
            if(StartsData && ByDma && !Reading)
            {
                Board.Barriers.ExpectRecent(Name);
            }
            if(this[CMD].Bit(CMDSTOP))
            {
                dataDone.Cancel();
                dataEnd.Cancel();
                (moving, broken) = (false, false);
            }
            Prefer(!StartsData || !broken, "a transfer was started while the data path still waits in a broken one");
            commandDone.After(Units.TimeOf(CommandClocks, CardHz));
        }

        private void FinishCommand()
        {
            var (hasChecksum, awaited, wasIdle) = (true, this[CMD].Field(9, 8), Card?.AwaitsData == false);
            var reply = Card?.Answer(Index, this[ARG], out hasChecksum);
            this[CMD] = this[CMD].With(CPSMEN, false);
            restedAt = Now + Units.TimeOf(RestClocks, CardHz);
            if(awaited == 0 || reply == null)
            {
                Raise(awaited == 0 ? CMDSENT : CTIMEOUT);
                return;
            }
            Require((awaited == 3) == (reply.Length > 1), "it waits for a reply of the wrong length");
            Require(StartsData || !wasIdle || !Card.AwaitsData, "a data command has neither CMDTRANS nor DTEN");
            this[RESPCMD] = hasChecksum && reply.Length == 1 ? Index : 0x3F;
            for(uint word = 0; word < reply.Length; word++)
            {
                this[RESP1 + 4 * word] = reply[word];
            }
            if(StartsData)
            {
                StartData();
            }
            Raise(hasChecksum && !slot.GarblesReply() || awaited == 2 ? CMDREND : CCRCFAIL);
        }

        private void StartData()
        {
            Require(Length > 0 && Length % BlockBytes == 0 && (!Card.AwaitsData || BlockBytes == Card.BlockBytes),
                "the transfer is not in whole blocks of the card's size");
            Require(!Card.AwaitsData || Reading == Card.Sends, "the data path runs against the command");
            Require(Wide == Card.Wide, "it and the card are not both 4 bits wide, nor both 1");
            Prefer(Patience >= (Reading ? 99 : 499) * Units.Ms, "a slow card would time out");
            if(BlockBytes == SdCard.SectorBytes)
            {
                Prefer(Wide && CardHz >= 20 * Units.MHz, "sectors move at well under the card's speed");
            }
            if(ByDma)
            {
                Require(DmaMemory?.Name is "AXI SRAM" or "SDRAM" or "flash" && this[IDMABASE0] % 4 == 0,
                    $"its DMA cannot reach the memory at 0x{this[IDMABASE0]:X8}");
                (Reading ? cache.Overwritten : (Action<string, uint, int>)cache.ReadBehind)(Name, this[IDMABASE0], Length);
            }
            (moving, broken, this[DCTRL]) = (true, false, this[DCTRL].With(DTEN, false));
            fifo.Clear();
            if(Reading || ByDma)
            {
                CrossBus();
            }
        }

        private Memory DmaMemory => Board.MemoryAt(this[IDMABASE0], Length);

        private void CrossBus() => dataDone.After(AccessTime + Units.TimeOf((Wide ? 2 : 8) * Length, CardHz));

        private void Receive()
        {
            for(uint done = 0; done < Length; done += (uint)BlockBytes)
            {
                var block = Card?.SendBlock();
                if(block == null || slot.GarblesBlock())
                {
                    EndAfter(block == null ? Patience : 0, block == null ? DTIMEOUT : DCRCFAIL);
                    return;
                }
                if(ByDma)
                {
                    DmaMemory.Write(this[IDMABASE0] + done, block);
                }
                else
                {
                    Array.ForEach(block, fifo.Enqueue);
                }
            }
            EndIfDrained();
        }

        // The transfer ends only when the card lets go of the data line, and the timer runs meanwhile.
        private void Send()
        {
            var data = ByDma ? DmaMemory.Read(this[IDMABASE0], Length) : fifo.ToArray();
            for(var done = 0; done < Length; done += SdCard.SectorBytes)
            {
                slot.BeginSectorWrite();
                var sound = !slot.GarblesBlock();
                var heard = Card?.ReceiveSector(data[done..(done + SdCard.SectorBytes)], sound) == true;
                if(!heard || !sound)
                {
                    EndAfter(heard ? 0 : Patience, heard ? DCRCFAIL : DTIMEOUT);
                    return;
                }
            }
            EndAfter(Math.Min(Card.BusyTime, Patience), Card.BusyTime > Patience ? DTIMEOUT : DATAEND);
        }

        private uint TakeWord()
        {
            var word = 0u;
            for(var i = 0; i < 4 && Require(Reading && fifo.Count > 0, "its FIFO was read while empty"); i++)
            {
                word |= (uint)fifo.Dequeue() << 8 * i;
            }
            EndIfDrained();
            return word;
        }

        private void PutWord(uint word)
        {
            Require(Status.Bit(TXFIFOHE), "its FIFO was written while it takes no data");
            Array.ForEach(BitConverter.GetBytes(word), fifo.Enqueue);
            if(fifo.Count >= Length)
            {
                CrossBus();
            }
            Raise(0);
        }

        private void EndIfDrained()
        {
            if(fifo.Count == 0 && !dataEnd.IsSet && !broken)
            {
                EndData(DATAEND);
            }
            Raise(0);
        }

        private void EndAfter(long delay, uint flag)
        {
            ending = flag;
            dataEnd.After(delay);
        }

        private void EndData(uint flag)
        {
            (moving, broken) = (false, flag != DATAEND);
            Raise(flag);
        }

        private const uint POWER = 0, CLKCR = 4, ARG = 8, CMD = 0x0C, RESPCMD = 0x10, RESP1 = 0x14, DTIMER = 0x24,
            DLEN = 0x28, DCTRL = 0x2C, STA = 0x34, ICR = 0x38, MASK = 0x3C, IDMACTRL = 0x50, IDMABASE0 = 0x58,
            FIFO = 0x80, FifoEnd = 0xC0;
        private const uint CCRCFAIL = 1 << 0, DCRCFAIL = 1 << 1, CTIMEOUT = 1 << 2, DTIMEOUT = 1 << 3, CMDREND = 1 << 6,
            CMDSENT = 1 << 7, DATAEND = 1 << 8;
        private const int DPSMACT = 12, CPSMACT = 13, TXFIFOHE = 14, RXFIFOHF = 15, RXFIFOE = 19;
        private const int CMDTRANS = 6, CMDSTOP = 7, CPSMEN = 12, DTEN = 0, DTDIR = 1, IDMAEN = 0, Irq = 49;
        private const int PowerOn = 3, CommandClocks = 104, RestClocks = 8, HalfFifoBytes = 32;
        private const long AccessTime = 100 * Units.Us;

        private readonly Func<double> kernelHz;
        private readonly CardSlot slot;
        private readonly Cache cache;
        private readonly Wiring wiring;
        private readonly Alarm commandDone, dataDone, dataEnd;
        private readonly Queue<byte> fifo = new();
        private long poweredAt, restedAt;
        private uint ending;
        private bool moving, broken;
    }
}
