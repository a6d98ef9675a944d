pragma solidity ^0.8.20;

interface INft { function transferFrom(address, address, uint256) external; function safeTransferFrom(address, address, uint256) external; }
interface IPoints { function mint(address, uint256) external; }
contract Kennel {
    struct Stake { address owner; uint64 since; }
    INft public immutable pets;
    IPoints public immutable treats;
    mapping(uint256 => Stake) public stakes;
    mapping(address => uint256) public boarded;
    mapping(address => uint256) public accrued;
    mapping(address => uint256) public deposit;
    constructor(INft p, IPoints t) { pets = p; treats = t; }
    function board(uint256 id) external payable {
        pets.transferFrom(msg.sender, address(this), id);
        stakes[id] = Stake(msg.sender, uint64(block.timestamp));
        boarded[msg.sender]++;
        deposit[msg.sender] += msg.value;
    }
    function feed(uint256 id) external {
        Stake storage s = stakes[id];
        require(s.owner == msg.sender);
        accrued[msg.sender] += block.timestamp - s.since;
        s.since = uint64(block.timestamp);
    }
    function harvest() external {
        treats.mint(msg.sender, accrued[msg.sender]);
        accrued[msg.sender] = 0;
    }
    function takeHome(uint256 id) external {
        _leave(id);
        uint256 earned = accrued[msg.sender];
        accrued[msg.sender] = 0; // fix: reentrancy takeHome
        pets.safeTransferFrom(address(this), msg.sender, id);
        treats.mint(msg.sender, earned);
        accrued[msg.sender] = 0; // bug: reentrancy takeHome
    }
    function closeAccount(uint256 id) external {
        _leave(id);
        require(boarded[msg.sender] == 0);
        pets.transferFrom(address(this), msg.sender, id); // fix: reentrancy closeAccount
        uint256 back = deposit[msg.sender];
        pets.safeTransferFrom(address(this), msg.sender, id); // bug: reentrancy closeAccount
        deposit[msg.sender] = 0;
        payable(msg.sender).transfer(back);
    }
    function _leave(uint256 id) internal {
        require(stakes[id].owner == msg.sender, "not yours");
        delete stakes[id];
        boarded[msg.sender]--;
    }
}
