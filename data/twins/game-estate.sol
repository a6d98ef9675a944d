pragma solidity ^0.8.20;

contract FamilyEstate {
    address public testator;
    uint256 public lastSeen;
    uint256 public grace = 180 days;
    address[] public heirs;
    mapping(address => uint256) public bps;
    mapping(address => uint256) public inherited;
    uint256 public allotted;
    bytes32 private recoveryHash;
    address private recoveryWallet;
    bool public executed;

    modifier alive() { require(msg.sender == testator && !executed); lastSeen = block.timestamp; _; }
    constructor() payable { testator = msg.sender; lastSeen = block.timestamp; }

    function nameHeir(address heir, uint256 part) external alive {
        require(bps[heir] == 0 && part > 0 && allotted + part <= 10000);
        heirs.push(heir);
        bps[heir] = part;
        allotted += part;
    }
    function arm(bytes32 h, address wallet) external alive { recoveryHash = h; recoveryWallet = wallet; }
    function spend(uint256 n) external alive { payable(testator).transfer(n); }

    function recover(string memory phrase) external {
        require(!executed && keccak256(bytes(phrase)) == recoveryHash, "phrase");
        delete recoveryHash;
        payable(recoveryWallet).transfer(address(this).balance); // fix: front-running recover
        payable(msg.sender).transfer(address(this).balance); // bug: front-running recover
    }
    function execute() external {
        require(!executed && block.timestamp > lastSeen + grace);
        executed = true;
        uint256 estate = address(this).balance;
        for (uint256 h = 0; h < heirs.length; h += 1) {
            uint256 portion = estate * bps[heirs[h]] / allotted;
            inherited[heirs[h]] = portion; // fix: denial-of-service execute
            (bool ok, ) = heirs[h].call{value: portion}(""); // bug: denial-of-service execute
            require(ok, "heir refused"); // bug: denial-of-service execute
        }
    }
    function cede(address to, uint256 n) external {
        uint256 mine = inherited[msg.sender];
        require(mine >= n); // fix: arithmetic cede
        unchecked { mine -= n; }
        inherited[msg.sender] = mine;
        inherited[to] += n;
    }
    function receiveShare() external {
        uint256 n = inherited[msg.sender];
        inherited[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }
}
