pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IReserveCoin { function mint(address, uint256) external; }

contract BondCounter {
    struct Note { uint256 payout; uint256 matures; }
    IERC20 public immutable quote;
    IReserveCoin public immutable coin;
    address public immutable policy;
    address public immutable treasury;
    uint256 public debt;
    uint256 public control = 1e6;
    uint256 public decayed = block.timestamp;
    mapping(address => Note[]) public notes;
    mapping(address => mapping(uint256 => address)) public pushed;

    constructor(IERC20 q, IReserveCoin c, address t) { quote = q; coin = c; treasury = t; policy = msg.sender; }
    modifier onlyPolicy() { require(policy == msg.sender, "policy"); _; }
    function decay() public {
        uint256 fall = (block.timestamp - decayed) * 1e16;
        debt = fall > debt ? 0 : debt - fall;
        decayed = block.timestamp;
    }
    function bond(uint256 amount, uint256 maxPrice, address user) external returns (uint256 payout) {
        decay();
        uint256 price = 1e18 + debt / control;
        require(price <= maxPrice, "price"); // fix: front-running bond
        payout = amount * 1e18 / price;
        debt += payout;
        notes[user].push(Note(payout, block.timestamp + 5 days));
        require(quote.transferFrom(msg.sender, treasury, amount));
    }
    function newNote(address user, uint256 payout, uint256 delay)
        external
        onlyPolicy // fix: access-control newNote
        returns (uint256 index)
    {
        index = notes[user].length;
        notes[user].push(Note(payout, block.timestamp + delay));
    }
    function redeem(address user, uint256[] calldata indexes) external returns (uint256 sum) {
        for (uint256 i; i < indexes.length; i++) {
            Note storage n = notes[user][indexes[i]];
            if (n.matures > block.timestamp) continue;
            sum += n.payout;
            n.payout = 0;
        }
        coin.mint(user, sum);
    }
    function pushNote(address to, uint256 index) external {
        require(notes[msg.sender][index].payout > 0, "empty");
        pushed[msg.sender][index] = to;
    }
    function pullNote(address from, uint256 index) external {
        require(pushed[from][index] == msg.sender, "not offered"); // fix: access-control pullNote
        delete pushed[from][index];
        Note memory n = notes[from][index];
        delete notes[from][index];
        notes[msg.sender].push(n);
    }
    function retune(uint256 newControl, bool forgive)
        external
        onlyPolicy // fix: access-control retune
    {
        require(newControl >= 1e3, "control");
        decay();
        control = newControl;
        if (forgive) debt = 0;
    }
}
