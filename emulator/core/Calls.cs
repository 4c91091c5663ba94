namespace Discade
{
    // Follows the firmware's calls to a few of its functions, without changing the image.
    public sealed class Calls
    {
        public Calls(Board board)
        {
            this.board = board;
            board.Cpu.Divert(ReturnTrap, () =>
            {
                var (back, returned) = open.Pop();
                returned((uint)board.Cpu.GetRegister(0).RawValue);
                return back;
            });
            board.ChipReset += open.Clear;
        }

        // `returned` gets the function's result.
        public void Follow(string function, Action called, Action<uint> returned)
        {
            var address = board.Firmware.Find(function) ?? 0;
            var sites = board.Firmware.CallsTo(address & ~Processor.Thumb).ToList();
            if(sites.Count == 0)
            {
                throw new RequestException($"measuring needs a call to {function}");
            }
            sites.ForEach(site => board.Cpu.Divert(site, () =>
            {
                open.Push((site + Firmware.CallBytes, returned));
                board.Cpu.LR = ReturnTrap | Processor.Thumb;
                called();
                return address;
            }));
        }

        // A reserved word of the vector table, where no code ever runs.
        private uint ReturnTrap => board.Code.Address + 0x1C;

        private readonly Board board;
        private readonly Stack<(uint Back, Action<uint> Returned)> open = new();
    }
}
