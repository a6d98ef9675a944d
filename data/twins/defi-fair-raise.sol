pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

contract FairRaise {
    using SafeERC20 for IERC20;
    enum Stage { Open, Funded, Failed }
    struct Seat { address holder; uint256 stake; }
    IERC20 public immutable pay;
    IERC20 public immutable sold;
    address public immutable issuer;
    uint256 public immutable closesAt;
    uint256 public constant GOAL = 500_000e18;
    uint256 public constant LOT_PRICE = 250e18;
    Stage public stage;
    address[] public buyers;
    mapping(address => uint256) public paid;
    mapping(address => uint256) public lots;
    mapping(address => uint256) public refundable;
    Seat[10] public council;
    uint256 public raised;
    modifier at(Stage s) {
        require(stage == s, "stage");
        _;
    }
    constructor(IERC20 _pay, IERC20 _sold) {
        pay = _pay;
        sold = _sold;
        issuer = msg.sender;
        closesAt = block.timestamp + 14 days;
    }
    function _book(address _who, uint256 _cost) internal {
        require(block.timestamp < closesAt, "late");
        if (paid[_who] == 0) buyers.push(_who);
        paid[_who] += _cost;
        raised += _cost;
        pay.safeTransferFrom(msg.sender, address(this), _cost);
    }
    function contribute(address _for, uint256 _amount) external at(Stage.Open) {
        _book(_for, _amount);
        lots[_for] += _amount / LOT_PRICE;
    }
    function buyLots(uint256 _count) external at(Stage.Open) {
        require(_count > 0 && _count <= 400, "count"); // fix: arithmetic buyLots
        require(_count > 0, "count"); // bug: arithmetic buyLots
        uint256 cost;
        unchecked {
            cost = _count * LOT_PRICE;
        }
        _book(msg.sender, cost);
        lots[msg.sender] += _count;
    }
    function finalize() external at(Stage.Open) {
        require(block.timestamp >= closesAt && raised >= GOAL, "early");
        stage = Stage.Funded;
        _allocate(); // bug: denial-of-service finalize
        pay.safeTransfer(issuer, raised);
    }
    function _deliver(address _who) internal {
        uint256 n = lots[_who];
        lots[_who] = 0;
        if (n > 0) sold.mint(_who, n * 1000e18);
    }
    function _allocate() internal { // bug: denial-of-service finalize
        for (uint256 i = 0; i < buyers.length; i++) _deliver(buyers[i]); // bug: denial-of-service finalize
    } // bug: denial-of-service finalize
    function deliverRange(uint256 _start, uint256 _end) external at(Stage.Funded) {
        for (uint256 i = _start; i < _end; i++) _deliver(buyers[i]);
    }
    function abort() external at(Stage.Open) {
        require(block.timestamp >= closesAt && raised < GOAL, "early");
        stage = Stage.Failed;
        for (uint256 i = 0; i < council.length; i++) {
            Seat memory s = council[i];
            delete council[i];
            if (s.stake == 0) continue;
            refundable[s.holder] += s.stake; // fix: denial-of-service abort
            pay.safeTransfer(s.holder, s.stake); // bug: denial-of-service abort
        }
    }
    function takeSeat(uint256 _stake) external {
        uint256 weakest;
        for (uint256 i = 1; i < council.length; i++) {
            if (council[i].stake < council[weakest].stake) weakest = i;
        }
        Seat memory out = council[weakest];
        require(_stake > out.stake, "low");
        council[weakest] = Seat(msg.sender, _stake);
        pay.safeTransferFrom(msg.sender, address(this), _stake);
        refundable[out.holder] += out.stake; // fix: denial-of-service takeSeat
        if (out.stake > 0) pay.safeTransfer(out.holder, out.stake); // bug: denial-of-service takeSeat
    }
    function getRefund() external {
        uint256 amount = refundable[msg.sender];
        refundable[msg.sender] = 0;
        if (stage == Stage.Failed) {
            amount += paid[msg.sender];
            paid[msg.sender] = 0;
        }
        pay.safeTransfer(msg.sender, amount);
    }
}
