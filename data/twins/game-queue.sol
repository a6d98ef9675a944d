pragma solidity ^0.8.20;

contract ArcadeCashier {
    struct Request { address payable who; uint256 amount; }
    Request[] internal line;
    uint256 internal front;
    address public manager;
    mapping(address => uint256) public tokensOf;
    mapping(address => uint256) public passUntil;
    mapping(address => uint256) public spentToday;
    mapping(address => uint256) public dayOf;
    mapping(address => bool) public cardKey;

    constructor() { manager = msg.sender; }
    function insertCoin(address player) external payable { tokensOf[player] += msg.value; }

    function requestCash(uint256 amount) external {
        tokensOf[msg.sender] -= amount;
        line.push(Request(payable(msg.sender), amount));
    }
    function serveNext() external {
        Request memory r = line[front];
        delete line[front];
        front++;
        (bool paid, ) = r.who.call{value: r.amount, gas: 30000}("");
        if (!paid) tokensOf[r.who] += r.amount; // fix: denial-of-service serveNext
        if (!paid) revert("payout failed"); // bug: denial-of-service serveNext
    }
    function buyPass(uint256 months) external {
        uint256 from = passUntil[msg.sender] > block.timestamp ? passUntil[msg.sender] : block.timestamp;
        uint256 fee = months * 0.02 ether; // fix: arithmetic buyPass
        uint256 fee = uint64(months * 0.02 ether); // bug: arithmetic buyPass
        tokensOf[msg.sender] -= fee;
        tokensOf[manager] += fee;
        passUntil[msg.sender] = from + months * 30 days;
    }
    function issueCard(address key) external payable {
        require(msg.sender == manager && msg.value == 0.1 ether && key != address(0));
        cardKey[key] = true;
    }
    function scratch(uint8 v, bytes32 r, bytes32 s) external {
        address key = ecrecover(keccak256(abi.encode(address(this), msg.sender)), v, r, s); // fix: front-running scratch
        address key = ecrecover(keccak256(abi.encode(address(this), "GIFT")), v, r, s); // bug: front-running scratch
        require(cardKey[key], "unknown card");
        cardKey[key] = false;
        tokensOf[msg.sender] += 0.1 ether;
    }
    function play(uint256 amount) external {
        uint256 today = block.timestamp / 1 days;
        if (dayOf[msg.sender] != today) { dayOf[msg.sender] = today; spentToday[msg.sender] = 0; }
        tokensOf[msg.sender] -= amount;
        unchecked { spentToday[msg.sender] += amount; }
        require(spentToday[msg.sender] <= 1 ether);
        tokensOf[manager] += amount;
        if (block.timestamp % 60 == 0) tokensOf[msg.sender] += amount * 5; // bug: time-manipulation play
    }
}
