pragma solidity ^0.8.20;

interface IToken {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract GuildPayroll {
    struct Worker { uint96 wage; uint96 saved; uint64 paidAt; }
    address public boss = msg.sender;
    IToken public immutable coin;
    address[] public staff;
    mapping(address => Worker) public workers;
    mapping(address => uint256) public arrears;
    mapping(bytes32 => bool) public cashed;

    modifier onlyBoss() { require(msg.sender == boss, "boss"); _; }
    constructor(IToken c) payable { coin = c; }
    receive() external payable {}

    function hire(address who, uint96 wage) external onlyBoss {
        require(workers[who].paidAt == 0);
        workers[who].wage = wage;
        workers[who].paidAt = uint64(block.timestamp);
        staff.push(who);
    }
    function runPayroll() external {
        for (uint256 i = 0; i < staff.length; i++) {
            Worker storage w = workers[staff[i]];
            uint256 due = (block.timestamp - w.paidAt) * w.wage;
            w.paidAt = uint64(block.timestamp);
            if (!payable(staff[i]).send(due)) arrears[staff[i]] += due; // fix: denial-of-service runPayroll
            require(payable(staff[i]).send(due), "wage not paid"); // bug: denial-of-service runPayroll
        }
    }
    function pullArrears() external {
        uint256 due = arrears[msg.sender];
        arrears[msg.sender] = 0;
        payable(msg.sender).transfer(due);
    }
    function save(uint256 amount) external {
        require(amount <= type(uint96).max, "range"); // fix: arithmetic save
        require(coin.transferFrom(msg.sender, address(this), amount));
        workers[msg.sender].saved += uint96(amount);
    }
    function unsave(uint256 amount) external {
        Worker storage w = workers[msg.sender];
        require(amount <= w.saved, "savings"); // fix: arithmetic unsave
        w.saved -= uint96(amount);
        require(coin.transfer(msg.sender, amount));
    }
    function cashCheque(uint256 amount, uint256 serial, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), msg.sender, amount, serial)); // fix: front-running cashCheque
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), amount, serial)); // bug: front-running cashCheque
        require(!cashed[h] && ecrecover(h, v, r, s) == boss, "cheque");
        cashed[h] = true;
        payable(msg.sender).transfer(amount);
    }
}
