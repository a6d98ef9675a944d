pragma solidity ^0.8.20;

contract HillThrone {
    error TooLow();
    error Running();
    address payable public king;
    uint256 public tribute;
    uint256 public crownedAt;
    uint256 public chest;
    address[] public dynasty;
    mapping(address => uint256) public owed;
    mapping(bytes32 => uint256) public riddlePrize;
    mapping(bytes32 => uint256) public sealedAt;

    function usurp() external payable {
        if (msg.value <= tribute + tribute / 5) revert TooLow();
        address payable former = king;
        uint256 back = tribute;
        chest += (msg.value - back) / 2;
        back += (msg.value - back) / 2;
        king = payable(msg.sender);
        tribute = msg.value;
        crownedAt = block.timestamp;
        dynasty.push(msg.sender);
        owed[former] += back; // fix: denial-of-service usurp
        if (former != address(0)) former.transfer(back); // bug: denial-of-service usurp
    }
    function endReign() external {
        if (block.timestamp < crownedAt + 3 days) revert Running();
        uint256 prize = chest / 2;
        if (block.timestamp % 7 == 0) prize = chest; // bug: time-manipulation endReign
        chest -= prize;
        owed[king] += prize;
        king = payable(address(0));
        tribute = 0;
    }
    function poseRiddle(bytes32 digest) external payable {
        riddlePrize[digest] += msg.value;
    }
    function seal(bytes32 envelope) external {
        if (sealedAt[envelope] == 0) sealedAt[envelope] = block.number;
    }
    function answer(string calldata word) external {
        uint256 since = sealedAt[keccak256(abi.encode(word, msg.sender))]; // fix: front-running answer
        if (since == 0 || since + 20 > block.number) revert Running(); // fix: front-running answer
        bytes32 digest = keccak256(bytes(word));
        owed[msg.sender] += riddlePrize[digest];
        delete riddlePrize[digest];
    }
    function take(uint256 amount) external {
        owed[msg.sender] -= amount; // fix: arithmetic take
        unchecked { owed[msg.sender] -= amount; } // bug: arithmetic take
        payable(msg.sender).transfer(amount);
    }
}
